import type { AgesAction } from '../../../src/protocol/throughTheAges';
import type { UndoRules } from '../../engine/rules';
import type { Ages } from './state';
import { foreseenBy } from './view';

export const undo: UndoRules<Ages, AgesAction> = {
  // An aggression joins the discards, which makes it final: it shows whether its victim could defend.
  hiddenFrom: (state, seat) => [
    state.civilDeck,
    state.militaryDeck,
    state.discards,
    state.boxed,
    state.currentEvents,
    foreseenBy(state, seat) ?? null,
    state.players.map(
      ({ militaryHand, bidsMade }, other) => other !== seat && [militaryHand, bidsMade],
    ),
  ],
  continuesPlay: ({ tasks }) => tasks[0]?.step.kind === 'settle',
};
