/** A queue of steps, for games whose cards are data: each is resolved at once, or asks a seat. */

export interface Queued<Step = unknown> {
  /** Who acts, and decides if the step asks. */
  seat: number;
  step: Step;
}

/** What remains to be resolved, next first. Between moves, the first one awaits a decision. */
export interface HasTasks<Task extends Queued> {
  tasks: Task[];
}

/** A step that needs nobody's say. */
export type Automatic<S, Task> = (draft: S, task: Task) => void;

/** A step that its seat decides. With nothing on offer, it is skipped. */
export interface Question<S, Task, Offer> {
  offers(state: S, task: Task): Offer[];
  /** The offer to take without asking, when there is no real choice. */
  obvious?(offers: Offer[], task: Task, state: S): Offer | undefined;
  /** It is never skipped or answered unasked, so its offers are listed only when wanted. */
  isAlwaysAsked?: boolean;
  /** The task has already left the queue. */
  answer(draft: S, task: Task, offer: Offer): void;
}

/** Puts steps ahead of everything that is waiting. Each has the other fields of `origin`. */
export function queueNext<Task extends Queued>(
  draft: HasTasks<Task>,
  origin: Omit<Task, 'step'>,
  steps: readonly Task['step'][],
): void {
  draft.tasks.unshift(...steps.map((step) => ({ ...origin, step }) as Task));
}

export function onlyOne<T>(offers: T[]): T | undefined {
  return offers.length === 1 ? offers[0] : undefined;
}

/** Resolves tasks until one needs a decision, `stopsAt` one, or none is left. */
export function runQueue<S extends HasTasks<Task>, Task extends Queued, Offer>(
  draft: S,
  handlerOf: (task: Task, state: S) => Automatic<S, Task> | Question<S, Task, Offer>,
  stopsAt?: (task: Task) => boolean,
): void {
  for (let [task] = draft.tasks; task && !stopsAt?.(task); [task] = draft.tasks) {
    const handler = handlerOf(task, draft);
    if (typeof handler === 'function') {
      draft.tasks.shift();
      handler(draft, task);
      continue;
    }
    if (handler.isAlwaysAsked) return;
    const offers = handler.offers(draft, task);
    const obvious = offers.length > 0 ? handler.obvious?.(offers, task, draft) : undefined;
    if (offers.length > 0 && obvious === undefined) return;
    draft.tasks.shift();
    if (obvious !== undefined) handler.answer(draft, task, obvious);
  }
}
