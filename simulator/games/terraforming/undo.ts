import { cardOf } from '../../../src/catalogue/terraforming/cards';
import type { TerraformingAction } from '../../../src/protocol/terraforming';
import { draftOf } from '../../engine/draft';
import type { UndoRules } from '../../engine/rules';
import { without } from './deck';
import { runTasks, taskOf } from './interpreter';
import { playerAt, type Step, type Task, type Terraforming } from './state';

const OPENING_STEPS: Step['kind'][] = ['place', 'playCard', 'freeAward'];

/** What the game itself asks of a seat: the government, a prelude, a corporation's first action. */
function startsPlay({ step, source }: Task): boolean {
  if (step.kind === 'govern') return true;
  const kind = source === undefined ? undefined : cardOf(source).kind;
  return (kind === 'prelude' || kind === 'corporation') && OPENING_STEPS.includes(step.kind);
}

function withdraw(state: Terraforming, earlier: Terraforming, seat: number): Terraforming {
  const player = playerAt(earlier, seat);
  const draft = draftOf({
    ...state,
    players: state.players.with(seat, player),
    discards: without(state.discards, player.drafted),
    tasks: state.tasks.filter((task) => task.seat !== seat),
  });
  // The others' bills may have been waiting behind this seat's.
  runTasks(draft);
  return draft;
}

export const undo: UndoRules<Terraforming, TerraformingAction> = {
  hiddenFrom: ({ deck, preludeDeck, players }, seat) => [
    deck,
    preludeDeck,
    players.map(
      ({ hand, packet, drafted, corporations, preludes }, other) =>
        other !== seat && [hand, packet, drafted, corporations, preludes],
    ),
  ],
  continuesPlay(state, seat) {
    const task = taskOf(state, seat);
    return task !== undefined && !startsPlay(task);
  },
  cancelsPlay: (action) => action.cancel === true,
  secretChoices: {
    areOpen: ({ stage }) => stage === 'opening' || stage === 'draft' || stage === 'purchases',
    withdraw,
  },
};
