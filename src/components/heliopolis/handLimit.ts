import { findCard } from '../../catalogue/heliopolis/cards';
import { HAND_LIMIT } from '../../catalogue/heliopolis/figures';
import type { HeliopolisMove } from '../../catalogue/heliopolis/moves';
import { cardNames } from '../../catalogue/heliopolis/words';
import { sum } from '../../catalogue/lists';
import type { Id } from '../../protocol/action';
import { idsOf } from '../../protocol/heliopolis';
import type { Text } from './text';
import { type HeliopolisViewProps, myHand, myPlayer } from './view';

interface Exchange {
  spent?: Id[];
  gained?: number;
}

/** The cards that the viewer's buildings draw on stopping there. */
function drawnAt(view: HeliopolisViewProps, caseTypes: readonly string[]): number {
  const incomes = idsOf(myPlayer(view)?.buildings).map((built) => {
    const card = findCard(built);
    const income = card?.kind === 'building' ? card.income : undefined;
    return income && caseTypes.includes(income.at) ? (income.gain.CARD ?? 0) : 0;
  });
  return sum(incomes);
}

/** The cards that a move takes from the hand, and how many it brings. */
export function exchangeOf(view: HeliopolisViewProps, move: HeliopolisMove): Exchange {
  switch (move.kind) {
    case 'advance':
      return { gained: drawnAt(view, move.caseTypes) };
    case 'playCard': {
      const card = findCard(move.card);
      return { spent: [move.card], gained: card?.kind === 'action' ? card.gain?.CARD : 0 };
    }
    case 'construct':
      return { spent: [move.card] };
    case 'sacrifice':
      return { spent: move.cards };
    case 'pick':
      return { gained: 1 };
    case 'buyCards':
      return { gained: move.positions.length };
    default:
      return {};
  }
}

/**
 * The names of the cards that the hand limit would take after an exchange; empty for none. The limit
 * is the simulator's, so nothing is said of a server that sends no board.
 */
export function cardsOverLimit(
  t: Text,
  view: HeliopolisViewProps,
  { spent = [], gained = 0 }: Exchange,
): string {
  if (!view.state.board) return '';
  const kept = myHand(view);
  for (const id of spent) if (kept.includes(id)) kept.splice(kept.indexOf(id), 1);
  const excess = Math.max(0, kept.length + gained - HAND_LIMIT);
  return cardNames(t, kept.slice(0, excess));
}
