import { type LessonStep, type Script, skipsAhead } from '../../catalogue/lesson/script';
import { at } from '../../catalogue/lists';
import type { Action } from '../../protocol/action';
import type { TableOptions } from '../../protocol/options';
import { type Recording, statesOf } from '../../protocol/recording';
import type { GameState } from '../../protocol/state';
import type { Catalogue } from '../language/catalogue';

export interface Scene extends Pick<LessonStep, 'id' | 'shows' | 'opensBoard'> {
  state: GameState;
  /** The move that leads to the next scene. Without one, the learner reads and goes on. */
  action: Action | undefined;
  isLater: boolean;
}

/** A game's guided first game, ready to be drawn. */
export interface Lesson extends Pick<Script, 'opening' | 'closing'> {
  userId: string;
  options: TableOptions | undefined;
  scenes: Scene[];
  /** What the guide says. */
  catalogue: Catalogue<unknown>;
}

/** `json` is a recording with one step for each of the script's. */
export function defineLesson(script: Script, json: string, catalogue: Catalogue<unknown>): Lesson {
  const recording = JSON.parse(json) as Recording;
  const states = statesOf(recording, 0);
  const { opening, closing, options, steps } = script;
  const scenes = steps.map(({ id, shows, opensBoard }, index) => ({
    id,
    shows,
    opensBoard,
    state: at(states, index) as GameState,
    action: recording.steps[index + 1]?.sent?.action,
    isLater: skipsAhead(script, index),
  }));
  return { opening, closing, options, scenes, catalogue, userId: at(recording.viewers, 0).userId };
}
