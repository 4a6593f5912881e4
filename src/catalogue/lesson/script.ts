import type { TableOptions } from '../../protocol/options';

/** The learner, and two bots. */
export const LESSON_SEATS = 3;

export interface LessonStep<Key extends string = string, Kind extends string = string> {
  /** The key of what the guide says. */
  id: Key;
  /** Which of the learner's decisions is on the screen, from 1. Without it, the results are. */
  decision?: number;
  /** The kind of move that the learner makes there. Without it, they only read. */
  makes?: Kind;
  /** Played in place of the bot's own choice: an offer's class and fields. */
  instead?: { class: string } & Record<string, unknown>;
  /** What the guide speaks of, by its `data-spot` or `data-control`: the first on the screen. */
  shows?: string[];
  /** Lights the way to the board, which a phone keeps in a tab. */
  opensBoard?: boolean;
}

/** A guided game: a seeded game in which a bot played the learner's seat, and where to stop in it. */
export interface Script<Key extends string = string, Kind extends string = string> {
  seed: string;
  options?: TableOptions;
  /** What is said before the first step, and after the last. */
  opening: Key;
  steps: LessonStep<Key, Kind>[];
  closing: Key;
}

/** Whether the learner's own moves were left out on the way to a step. */
export function skipsAhead({ steps }: Script, index: number): boolean {
  const [last, step] = [steps[index - 1], steps[index]];
  if (last?.decision === undefined || step?.decision === undefined) return false;
  return step.decision > last.decision + (last.makes ? 1 : 0);
}
