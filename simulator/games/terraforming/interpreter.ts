import type { TerraformingPhase } from '../../../src/protocol/terraforming';
import type { Task, Terraforming } from './state';
import { ATTACKS } from './steps/attacks';
import { CHOICES } from './steps/choices';
import { ECONOMY } from './steps/economy';
import { HAND } from './steps/hand';
import type { Automatic, Handlers, Question } from './steps/handler';
import { PLANET } from './steps/planet';
import { CARD_RESOURCES } from './steps/resources';

const HANDLERS: Handlers = {
  ...ECONOMY,
  ...PLANET,
  ...CARD_RESOURCES,
  ...ATTACKS,
  ...HAND,
  ...CHOICES,
};

/** The table's type pairs each kind with its handler, which a lookup forgets. */
function handlerOf({ step }: Task): Automatic | Question {
  return HANDLERS[step.kind] as Automatic | Question;
}

export function questionOf(task: Task): Question {
  const handler = handlerOf(task);
  if (typeof handler === 'function') throw new Error(`${task.step.kind} asks nothing`);
  return handler;
}

export function phaseOfTask(task: Task): TerraformingPhase {
  const { phase } = questionOf(task);
  return typeof phase === 'string' ? phase : phase(task.step);
}

/** Resolves tasks until one needs a decision, or none is left. */
export function runTasks(draft: Terraforming): void {
  for (let task = draft.tasks.shift(); task; task = draft.tasks.shift()) {
    const handler = handlerOf(task);
    if (typeof handler === 'function') {
      handler(draft, task);
      continue;
    }
    const offers = handler.offers(draft, task);
    if (offers.length === 0) continue;
    const obvious = handler.obvious?.(offers, task);
    if (!obvious) {
      draft.tasks.unshift(task);
      return;
    }
    handler.answer(draft, task, obvious);
  }
}
