import { at } from '../../src/catalogue/lists';
import { isAllowed } from '../../src/protocol/action';
import {
  type Moment,
  MOMENT_VERSION,
  type Recording,
  statesOf,
} from '../../src/protocol/recording';
import { actionsOf, GAME_OVER, type GameState, INTRO } from '../../src/protocol/state';
import { UserError } from '../UserError';

export interface Scene {
  step: number;
  viewer: number;
  state: GameState;
}

const SELECTOR =
  /^(?:@(?<step>\d+)(?::(?<seat>\d+))?|(?<phase>[A-Z_]+)(?:~(?<text>[^#]+))?(?:#(?<nth>\d+))?)$/;

/** Each state in which a viewer first faces a decision, and the intro and the end, in order. */
export function scenesOf(recording: Recording): Scene[] {
  const scenes = recording.viewers.flatMap(({ userId }, viewer) => {
    let previous = '';
    return statesOf(recording, viewer).flatMap((state, step) => {
      if (!state) return [];
      const actions = actionsOf(state, userId);
      const decision = JSON.stringify([state.state, actions]);
      const isNew = decision !== previous;
      previous = decision;
      const matters = actions.some(isAllowed) || [INTRO, GAME_OVER].includes(state.state);
      return isNew && matters ? [{ step, viewer, state }] : [];
    });
  });
  return scenes.sort((a, b) => a.step - b.step);
}

/**
 * `@12` or `@12:2` is step 12 as the first or second viewer saw it. `AUCTION` is the first decision
 * of that phase, `AUCTION#3` the third, and `AUCTION~Pass` the first whose actions mention "Pass".
 */
export function findScene(recording: Recording, selector: string): Scene {
  const groups = SELECTOR.exec(selector)?.groups;
  if (!groups)
    throw new UserError(`"${selector}" is not a selector, such as AUCTION, AUCTION#3 or @12:2`);
  const { step, seat = '1', phase, text = '', nth = '1' } = groups;
  let scene: Scene | undefined;
  if (step === undefined) {
    scene = scenesOf(recording).filter(
      ({ state }) => state.state === phase && JSON.stringify(state.actions ?? {}).includes(text),
    )[Number(nth) - 1];
  } else {
    const viewer = Number(seat) - 1;
    const state = statesOf(recording, viewer)[Number(step)];
    scene = state && { step: Number(step), viewer, state };
  }
  if (!scene) throw new UserError(`the recording has no state that matches ${selector}`);
  return scene;
}

export function momentOf(
  recording: Recording,
  fileName: string,
  { step, viewer, state }: Scene,
): Moment {
  return {
    format: 'tablee-moment',
    version: MOMENT_VERSION,
    gamekey: recording.gamekey,
    source: {
      recording: fileName,
      step,
      ...(recording.source.kind === 'written' && { written: true }),
    },
    viewer: at(recording.viewers, viewer),
    state,
  };
}
