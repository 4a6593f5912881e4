import * as v from 'valibot';
import { assertIsGame, type CustomGame } from '../../catalogue/custom/defineGame';
import { assertFields } from '../../catalogue/custom/GameMistake';
import { aFunction } from '../../catalogue/custom/schema';
import { introduceGame } from '../../catalogue/games';
import { type Action, kindOf } from '../../protocol/action';
import type { GameState } from '../../protocol/state';
import type { Game } from '../frame/game';
import { type Guide, picking, sending } from '../lighting/guide';
import { MANUAL_LOADERS } from '../manual/manuals';
import { OPTION_WORDS } from '../options/games';
import { manualOf } from './manual';
import { catalogueOf } from './words';

export interface ScreensDescription<S extends GameState, A extends Action>
  extends
    Omit<Game<S, A>, 'key' | 'catalogue' | 'tabs' | 'scoreUnit' | 'connectionCheckMs'>,
    Partial<Pick<Game<S, A>, 'tabs'>> {}

// What `memo` and `lazy` give is an object.
const component = v.custom(
  (given) =>
    typeof given === 'function' ||
    (typeof given === 'object' && given !== null && '$$typeof' in given && !('props' in given)),
  'it must be a component, as Hand and not <Hand />',
);
const optional = v.optional(component);

const screensSchema = v.strictObject({
  panels: v.record(v.string(), component, 'it must give a panel for each phase'),
  Question: component,
  DefaultPanel: optional,
  Board: optional,
  TelevisionBoard: optional,
  Table: optional,
  Motion: optional,
  Order: optional,
  JournalCard: optional,
  Strip: optional,
  tabs: v.optional(
    v.array(
      v.strictObject({
        id: v.optional(v.string()),
        label: v.string(),
        View: component,
        isShown: v.optional(aFunction),
        count: v.optional(aFunction),
      }),
    ),
  ),
  positions: v.optional(v.array(v.string())),
  openingTab: v.optional(v.string()),
  greenWhenPlaying: v.optional(v.boolean()),
  loadGuide: v.optional(aFunction),
});

/**
 * Makes the `Game` that `GameScreen`, `MonitorScreen` and `createApp` take. From then on, every
 * component knows the game's title, theme, options and rules page by its key.
 */
export function defineScreens<S extends GameState, A extends Action>(
  game: Omit<CustomGame, 'say'>,
  screens: ScreensDescription<S, A>,
): Game<S, A> {
  assertIsGame('defineScreens', game);
  assertFields(game.key, screensSchema, screens);
  const { key, words } = game;
  const catalogue = catalogueOf(words);
  introduceGame(game);
  OPTION_WORDS[key] = catalogue;
  MANUAL_LOADERS[key] = async () => manualOf(game);
  // With no guide of its own, a hint reads as the move's confirmation.
  const guide: Guide<S, A> = {
    readMove: (_phase, action) => ({ kind: kindOf(action) }),
    nextPresses: ({ action }) => [sending(action), picking(action)],
    Summary: screens.Question,
  };
  return { key, catalogue, tabs: [], loadGuide: async () => ({ guide }), ...screens };
}
