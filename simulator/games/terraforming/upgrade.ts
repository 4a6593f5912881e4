import { withDefaults } from '../../../src/catalogue/options';
import { OPTIONS } from '../../../src/catalogue/terraforming/options';
import { readOwnMove } from '../../../src/catalogue/terraforming/ownMoves';
import type { TerraformingAction } from '../../../src/protocol/terraforming';
import { ORDER_KINDS, type Price, type Step, type Task, type Terraforming } from './state';

/** There were no options. */
type Version2 = Omit<Terraforming, 'options'>;

/** A bill held its order as the action on the wire. The journal's French sentences can still be read. */
interface Version1 extends Omit<Version2, 'tasks'> {
  tasks: (Omit<Task, 'step'> & { step: FormerStep })[];
}
type FormerStep =
  Exclude<Step, { kind: 'bill' }> | { kind: 'bill'; price: Price; order?: TerraformingAction };

function upgradeStep(step: FormerStep): Step {
  if (step.kind !== 'bill') return step;
  const { order, ...bill } = step;
  return order ? { ...bill, order: readOwnMove('MAIN', order, ORDER_KINDS) } : bill;
}

function fromVersion1(state: Version1): Version2 {
  return {
    ...state,
    tasks: state.tasks.map((task) => ({ ...task, step: upgradeStep(task.step) })),
  };
}

export function upgrade(stored: unknown, fromVersion: number): Terraforming {
  const state = fromVersion === 1 ? fromVersion1(stored as Version1) : (stored as Version2);
  return { ...state, options: withDefaults(OPTIONS) };
}
