import { findCard } from '../../../catalogue/heliopolis/cards';
import { HAND_LIMIT, MARKET_CARDS, riverPrice } from '../../../catalogue/heliopolis/figures';
import { describeGoods } from '../../../catalogue/heliopolis/goods';
import type { HeliopolisMove } from '../../../catalogue/heliopolis/moves';
import { range } from '../../../catalogue/lists';
import type { Id } from '../../../protocol/action';
import { idsOf, stockOf } from '../../../protocol/heliopolis';
import { cardsOverLimit, exchangeOf } from '../handLimit';
import { type HeliopolisViewProps, myPlayer, whyIdle } from '../view';

function idleCard(view: HeliopolisViewProps, id: Id): string | undefined {
  const reason = whyIdle(view, id);
  const card = findCard(id);
  if (!reason || card?.kind !== 'action') return undefined;
  return card.opens && card.gain
    ? `${reason} : vous ne gagnerez que ${describeGoods(card.gain)}.`
    : `${reason} : cette carte sera défaussée sans effet.`;
}

function idlePapyrus(view: HeliopolisViewProps): string | undefined {
  if (!view.state.board) return undefined;
  const canBuyMore =
    idsOf(view.state.river).length > MARKET_CARDS &&
    stockOf(myPlayer(view), 'GOLD') >= riverPrice(range(MARKET_CARDS + 1));
  return canBuyMore
    ? undefined
    : `Vous ne pourrez pas acheter plus de ${MARKET_CARDS} cartes : ce papyrus sera perdu.`;
}

/** What a move would waste. */
export function warningsAbout(view: HeliopolisViewProps, move: HeliopolisMove): string[] {
  const lost = cardsOverLimit(view, exchangeOf(view, move));
  return [
    move.kind === 'playCard' && idleCard(view, move.card),
    move.kind === 'liftLimit' && idlePapyrus(view),
    lost && `Main limitée à ${HAND_LIMIT} cartes : après la case, vous perdrez ${lost}.`,
  ].flatMap((warning) => warning || []);
}
