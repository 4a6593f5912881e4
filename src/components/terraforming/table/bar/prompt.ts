import { only } from '../../../../catalogue/moves';
import { findCard } from '../../../../catalogue/terraforming/cards';
import { tileName } from '../../../../catalogue/terraforming/words';
import { myPosition } from '../../../frame/players';
import { exchangeIn } from '../../ExchangePanel/exchanges';
import { wordingOf } from '../../PickCardPanel/PickCardPanel';
import type { Text } from '../../text';
import { corporationsOf, sourceName } from '../../view';
import type { TableText } from '../text';
import type { Play } from '../usePlay';

interface Prompt {
  prompt?: string;
  note?: string;
}

function turnPrompt(t: Text, words: TableText, { board, isSelling, state }: Play): Prompt {
  const source = sourceName(t, state);
  if (source) return { prompt: words('prompt.play'), note: source };
  if (board.stage === 'greeneries') return { prompt: words('prompt.greeneries') };
  return {
    prompt: words(isSelling ? 'prompt.sell' : 'prompt.turn'),
    note: words('action', { count: board.actionsTaken + 1 }),
  };
}

function purchaseNote(t: Text, play: Play, cost: number | undefined): string | undefined {
  const [corporation] = corporationsOf(play.state, play.userId);
  const funds = findCard(corporation)?.cost ?? myPosition(play)?.stock.money;
  if (cost === undefined || funds === undefined) return undefined;
  return t('buy.note', { count: play.picked.length * cost, funds });
}

/** What the bar asks of the viewer. */
export function promptOf(t: Text, words: TableText, play: Play): Prompt {
  const { state, offers } = play;
  const note = sourceName(t, state);
  const [offer] = [...only(offers, 'exchange'), ...offers];
  if (!offer) return {};
  if (state.state === 'MAIN') return turnPrompt(t, words, play);
  switch (offer.kind) {
    case 'keepPreludes':
      return { prompt: t('keep.preludes', { count: offer.count }), note: t('keep.preludesHint') };
    case 'buyCards':
      return { prompt: t('buy.title'), note: purchaseNote(t, play, offer.costEach) };
    case 'draft':
      return { prompt: t('pick.draft'), note: t('pick.draftHint') };
    case 'keepSeen':
      return { prompt: t('keep.cards', { count: offer.cards.length }), note };
    case 'buySeen':
    case 'discardSeen':
      return { prompt: t('buy.seen'), note };
    case 'pay':
    case 'cancelPayment':
      return { prompt: t('pay.title') };
    case 'placeTile':
      return { prompt: t('cell.place', { tile: tileName(t, offer.tile) }), note };
    case 'claimLand':
      return { prompt: t('cell.claim'), note };
    case 'govern':
      return { prompt: t('government.hint'), note };
    case 'exchange':
      return { prompt: t(exchangeIn(state.state).title), note };
    case 'freeAward':
      return { prompt: words('prompt.award'), note };
    case 'repeat':
      return { prompt: t('choice.repeat'), note };
    case 'branch':
    case 'other':
      return { prompt: t('choice.title'), note };
    case 'reduce':
    case 'reduceCard':
    case 'spare':
      return { prompt: t('attack.title'), note };
    default:
      return { prompt: t(wordingOf(state.state).title), note };
  }
}
