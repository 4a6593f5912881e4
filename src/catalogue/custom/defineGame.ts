import { COLOR_NAMES } from '../../protocol/colors';
import type { GameKey } from '../../protocol/games';
import type { GameDefinition, ThemeDefinition } from '../definition';
import type { Messages, Sources } from '../language/compiled';
import type { Say } from '../language/phrasebook';
import { assertFields, GameMistake } from './GameMistake';
import { descriptionSchema } from './schema';
import { type CompiledWords, compileWords, type TERMS, type Words } from './words';

type Defaulted = 'colors' | 'theme';

export interface GameDescription<S extends Sources = Sources>
  extends Omit<GameDefinition, Defaulted | 'scoreUnit'>, Partial<Pick<GameDefinition, Defaulted>> {
  /** Names the game in addresses and in stored tables, so it never changes. */
  key: string;
  /** ICU messages by language, for the rules and the screens alike. */
  words: Words<S>;
}

/** What a game's rules and screens share. */
export interface CustomGame<S extends Sources = Sources> extends GameDefinition {
  key: GameKey;
  words: CompiledWords;
  /** A message's key and arguments, for the journal, a reason or a score's label. */
  say: Say<Messages<S>, typeof TERMS>;
}

const FELT: ThemeDefinition = {
  colors: {
    bg: '#0c2420',
    surface: '#143a33',
    raised: '#1f544a',
    muted: '#b4d8cd',
    accent: '#ffc24b',
    lip: '#b5761a',
  },
  titles: 'serif',
};

/** Checks what a game says of itself, and throws a `GameMistake` that names each wrong field. */
export function defineGame<const S extends Sources>(
  description: GameDescription<S>,
): CustomGame<S> {
  assertFields(description?.key, descriptionSchema, description);
  const { key, minSeats, maxSeats, colors = COLOR_NAMES, theme = FELT } = description;
  if (minSeats > maxSeats)
    throw new GameMistake(key, `minSeats (${minSeats}) is over maxSeats (${maxSeats})`);
  if (new Set(colors).size < maxSeats)
    throw new GameMistake(key, `colors must have one for each of ${maxSeats} seats`);
  const words = compileWords(key, description.words);
  return {
    ...description,
    key: key as GameKey,
    colors,
    theme,
    words,
    say(message, ...[args]) {
      if (!Object.hasOwn(words.messages, message))
        throw new GameMistake(key, `words has no message "${message}"`);
      return args ? { key: message, args } : { key: message };
    },
  };
}

/** For what builds on a game, which may have been handed something else. */
export function assertIsGame(
  caller: string,
  game: Partial<Record<'key' | 'say', unknown>> | undefined,
): void {
  if (typeof game?.say !== 'function')
    throw new GameMistake(game?.key, `${caller} takes first what defineGame gives`);
}
