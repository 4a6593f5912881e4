import { GameMistake } from '../../src/catalogue/custom/GameMistake';
import { checkedList, ownKey } from '../../src/catalogue/custom/list';
import { introduceGame } from '../../src/catalogue/games';
import { GAME_KEYS, type GameKey } from '../../src/protocol/games';
import type { CustomRules } from '../engine/custom/defineRules';
import type { Games, Rules } from '../engine/rules';
import { RULES } from './registry';

/** The key of one of Tablée's games, or what `defineRules` gives. */
export type GameChoice = GameKey | CustomRules;

export function rulesOf(choice: GameChoice): Rules {
  if (typeof choice === 'string') return RULES[ownKey(choice, 'rules')];
  if (!choice?.game) throw new GameMistake(choice?.key, 'the server takes what defineRules gives');
  introduceGame(choice.game);
  return choice;
}

/** In the order of the list, which is the lobby's. */
export function gamesOf(choices: readonly GameChoice[] = GAME_KEYS): Games {
  const list = checkedList(choices, rulesOf);
  return new Map(list.map((rules) => [rules.key, rules]));
}
