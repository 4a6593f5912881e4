import { findCard } from '../../../catalogue/heliopolis/cards';
import { HAND_LIMIT, MARKET_CARDS, riverPrice } from '../../../catalogue/heliopolis/figures';
import type { HeliopolisMove } from '../../../catalogue/heliopolis/moves';
import { describeGoods } from '../../../catalogue/heliopolis/words';
import { range } from '../../../catalogue/lists';
import type { Id } from '../../../protocol/action';
import { idsOf, stockOf } from '../../../protocol/heliopolis';
import { cardsOverLimit, exchangeOf } from '../handLimit';
import type { Text } from '../text';
import { type HeliopolisViewProps, myPlayer, whyIdle } from '../view';

function idleCard(t: Text, view: HeliopolisViewProps, id: Id): string | undefined {
  const reason = whyIdle(t, view, id);
  const card = findCard(id);
  if (!reason || card?.kind !== 'action') return undefined;
  return card.opens && card.gain
    ? t('warning.onlyGain', { reason, goods: describeGoods(t, card.gain) })
    : t('warning.noEffect', { reason });
}

function idlePapyrus(t: Text, view: HeliopolisViewProps): string | undefined {
  if (!view.state.board) return undefined;
  const canBuyMore =
    idsOf(view.state.river).length > MARKET_CARDS &&
    stockOf(myPlayer(view), 'GOLD') >= riverPrice(range(MARKET_CARDS + 1));
  return canBuyMore ? undefined : t('warning.papyrus', { limit: MARKET_CARDS });
}

/** What a move would waste. */
export function warningsAbout(t: Text, view: HeliopolisViewProps, move: HeliopolisMove): string[] {
  const lost = cardsOverLimit(t, view, exchangeOf(view, move));
  return [
    move.kind === 'playCard' && idleCard(t, view, move.card),
    move.kind === 'liftLimit' && idlePapyrus(t, view),
    lost && t('warning.handLimit', { limit: HAND_LIMIT, cards: lost }),
  ].flatMap((warning) => warning || []);
}
