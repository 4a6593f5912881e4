import { readOwnMove, readOwnOffers } from '../../../src/catalogue/terraforming/ownMoves';
import type { TerraformingAction, TerraformingPhase } from '../../../src/protocol/terraforming';
import { isSolo, type Task, type Terraforming } from './state';
import { ATTACKS } from './steps/attacks';
import { CHOICES } from './steps/choices';
import { ECONOMY } from './steps/economy';
import { HAND } from './steps/hand';
import {
  ANSWERS,
  type Asking,
  asks,
  type Automatic,
  type Handlers,
  type Question,
} from './steps/handler';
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

// The table's type pairs each kind with its handler, which a lookup forgets.
const resolverOf = ({ step }: Task): Automatic => HANDLERS[step.kind] as Automatic;
const questionOf = ({ step }: Task<Asking>): Question => HANDLERS[step.kind] as Question;

/** The task that awaits a seat's decision. */
export function taskOf(state: Terraforming, seat: number | null): Task<Asking> | undefined {
  const [task] = state.tasks;
  return task?.seat === seat && asks(task) ? task : undefined;
}

export function phaseOfTask(task: Task<Asking>): TerraformingPhase {
  const { phase } = questionOf(task);
  return typeof phase === 'string' ? phase : phase(task.step);
}

export function taskOffers(state: Terraforming, task: Task<Asking>): TerraformingAction[] {
  return questionOf(task).offers(state, task);
}

/** Answers the task at the head of the queue, which leaves it. */
export function answerTask(
  draft: Terraforming,
  task: Task<Asking>,
  action: TerraformingAction,
): void {
  const move = readOwnMove(phaseOfTask(task), action, ANSWERS[task.step.kind]);
  draft.tasks.shift();
  questionOf(task).answer(draft, task, move);
}

/** Resolves tasks until one needs a decision, or none is left. */
export function runTasks(draft: Terraforming): void {
  for (let [task] = draft.tasks; task; [task] = draft.tasks) {
    if (!asks(task)) {
      draft.tasks.shift();
      resolverOf(task)(draft, task);
      continue;
    }
    const question = questionOf(task);
    if (question.alone && isSolo(draft)) {
      draft.tasks.shift();
      question.alone(draft, task);
      continue;
    }
    const offers = taskOffers(draft, task);
    if (offers.length === 0) {
      draft.tasks.shift();
      continue;
    }
    const obvious = question.obvious?.(readOwnOffers(phaseOfTask(task), offers), task);
    if (!obvious) return;
    answerTask(draft, task, obvious.action);
  }
}
