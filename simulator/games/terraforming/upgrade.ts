import { readOwnMove } from '../../../src/catalogue/terraforming/ownMoves';
import type { TerraformingAction } from '../../../src/protocol/terraforming';
import { ORDER_KINDS, type Price, type Step, type Task, type Terraforming } from './state';

/** A bill held its order as the action on the wire. The journal's French sentences can still be read. */
interface Version1 extends Omit<Terraforming, 'tasks'> {
  tasks: (Omit<Task, 'step'> & { step: FormerStep })[];
}
type FormerStep =
  Exclude<Step, { kind: 'bill' }> | { kind: 'bill'; price: Price; order?: TerraformingAction };

function upgradeStep(step: FormerStep): Step {
  if (step.kind !== 'bill') return step;
  const { order, ...bill } = step;
  return order ? { ...bill, order: readOwnMove('MAIN', order, ORDER_KINDS) } : bill;
}

export function upgrade(stored: unknown): Terraforming {
  const state = stored as Version1;
  return {
    ...state,
    tasks: state.tasks.map((task) => ({ ...task, step: upgradeStep(task.step) })),
  };
}
