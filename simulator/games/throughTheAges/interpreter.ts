import { type Automatic, runQueue } from '../../engine/tasks';
import type { Option } from './moves/option';
import type { Ages, Task } from './state';
import { AGES } from './steps/ages';
import { CHOICES } from './steps/choices';
import { COLONIES } from './steps/colonies';
import { CONFLICTS } from './steps/conflicts';
import { ECONOMY } from './steps/economy';
import { EVENTS } from './steps/events';
import type { Handlers, Question } from './steps/handler';
import { POLITICS } from './steps/politics';
import { SPOILS } from './steps/spoils';
import { TURNS } from './steps/turn';

const HANDLERS: Handlers = {
  ...AGES,
  ...TURNS,
  ...POLITICS,
  ...EVENTS,
  ...COLONIES,
  ...CONFLICTS,
  ...SPOILS,
  ...ECONOMY,
  ...CHOICES,
};

// The table's type pairs each kind with its handler, which a lookup forgets.
const handlerOf = ({ step }: Task): Automatic<Ages, Task> | Question =>
  HANDLERS[step.kind] as Automatic<Ages, Task> | Question;

export const asks = (task: Task): boolean => typeof handlerOf(task) !== 'function';

export interface Decision {
  task: Task;
  question: Question;
}

/** What the game waits for. Undefined once it is over. */
export function decisionOf({ tasks: [task] }: Ages): Decision | undefined {
  const question = task && handlerOf(task);
  return task && typeof question === 'object' ? { task, question } : undefined;
}

/** What a seat may choose, and what it may not and why. Empty unless it is awaited. */
export function optionsOf(state: Ages, seat: number): Option[] {
  const decision = decisionOf(state);
  return decision?.task.seat === seat ? decision.question.offers(state, decision.task) : [];
}

/** Resolves tasks until one needs a decision, `stopsAt` one, or the game is over. */
export function runTasks(draft: Ages, stopsAt?: (task: Task) => boolean): void {
  runQueue<Ages, Task, Option>(draft, handlerOf, stopsAt);
}

/** Answers the decision with one of its options, and plays on. */
export function choose(draft: Ages, option: Option, stopsAt?: (task: Task) => boolean): void {
  const decision = decisionOf(draft);
  if (!decision) throw new Error('nothing is being asked');
  draft.tasks.shift();
  decision.question.answer(draft, decision.task, option);
  runTasks(draft, stopsAt);
}
