import { createContext, type ReactNode } from 'react';

/** The element that a table's sheets and explanations are drawn in, so that they grow with it. */
export const StageContext = createContext<HTMLElement | null>(null);

/** How many times smaller than its layout a low window draws the table; otherwise 1. */
export const ShrinkContext = createContext(1);

/** What the frame adds to a table. A table drawn alone does without. */
export interface Surroundings {
  /** At the two ends of the bar. */
  back?: ReactNode;
  menu?: ReactNode;
  /** In the bar, after the prompt: the time left. */
  clock?: ReactNode;
  /** They head the journal: another language, and the moves that were missed. */
  offers?: ReactNode;
  /** Under the bar. */
  notices?: ReactNode;
  /** In a replay, the move that was played. It heads the journal. */
  played?: ReactNode;
  /** A replay shows moves, and offers none. */
  isReplay?: boolean;
}

export const SurroundingsContext = createContext<Surroundings>({});
