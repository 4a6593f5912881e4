import { readOwnMove, readOwnOffers } from '../../../src/catalogue/terraforming/ownMoves';
import type { TerraformingAction, TerraformingPhase } from '../../../src/protocol/terraforming';
import { type Question as QueueQuestion, runQueue } from '../../engine/tasks';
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

/** Any question, in the actions that the queue deals in. */
const ASKING: QueueQuestion<Terraforming, Task<Asking>, TerraformingAction> = {
  offers: taskOffers,
  obvious: (offers, task) =>
    questionOf(task).obvious?.(readOwnOffers(phaseOfTask(task), offers), task)?.action,
  answer(draft, task, action) {
    questionOf(task).answer(
      draft,
      task,
      readOwnMove(phaseOfTask(task), action, ANSWERS[task.step.kind]),
    );
  },
};

/** Answers the task at the head of the queue, which leaves it. */
export function answerTask(
  draft: Terraforming,
  task: Task<Asking>,
  action: TerraformingAction,
): void {
  draft.tasks.shift();
  ASKING.answer(draft, task, action);
}

function handlerOf(task: Task, state: Terraforming): Automatic | typeof ASKING {
  if (!asks(task)) return resolverOf(task);
  const { alone } = questionOf(task);
  return alone && isSolo(state) ? (alone as Automatic) : ASKING;
}

/** Resolves tasks until one needs a decision, or none is left. */
export function runTasks(draft: Terraforming): void {
  runQueue<Terraforming, Task, TerraformingAction>(draft, handlerOf);
}
