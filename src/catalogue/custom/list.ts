import { GAME_KEYS, type GameKey, isGameKey } from '../../protocol/games';
import { GameMistake } from './GameMistake';

/** Reads the `games` of a server or an app: one at least, and no key twice. */
export function checkedList<Choice, Game extends { key: string }>(
  choices: readonly Choice[],
  read: (choice: Choice) => Game,
): Game[] {
  if (!Array.isArray(choices) || choices.length === 0)
    throw new TypeError('games must be a list of one game or more');
  const games = choices.map(read);
  const keys = games.map(({ key }) => key.toLowerCase());
  const repeated = games.find(({ key }, index) => keys.indexOf(key.toLowerCase()) < index);
  if (repeated) throw new GameMistake(repeated.key, 'games lists it twice');
  return games;
}

/** A key in such a list stands for one of Tablée's games. `part` is what to list for any other. */
export function ownKey(key: string, part: 'rules' | 'screens'): GameKey {
  if (isGameKey(key)) return key;
  throw new GameMistake(
    key,
    `a key must be one of ${GAME_KEYS.join(', ')}. For your own game, list its ${part}`,
  );
}
