import { expect } from 'vitest';
import { botMoves, startMatch, viewMatch } from '../../simulator/engine/match';
import type { Rules } from '../../simulator/engine/rules';
import { recordedPlayers } from '../../simulator/recordings/botGame';
import { range } from '../../src/catalogue/lists';
import { namedIn } from '../../src/components/frame/players';
import type { Reader } from '../../src/components/language/screenText';
import type { Phrase } from '../../src/protocol/phrase';
import type { GameState } from '../../src/protocol/state';

const phrasesOf = ({ log = [], actions = {}, results = [] }: GameState) => [
  ...log.map(({ phrase }) => phrase),
  ...Object.values(actions).flatMap((offers) =>
    offers.flatMap(({ phrases = {} }) => Object.values(phrases)),
  ),
  ...results.flatMap(({ breakdown = [] }) => breakdown.map(({ phrase }) => phrase)),
];

/** Plays a game between bots, checks that each phrase it sends is worded in full, and lists them. */
export function wordWholeGame(
  rules: Rules,
  seats: number,
  read: Reader,
  otherPhrasesOf: (state: GameState) => Phrase[] = () => [],
): string[] {
  const texts = new Map<string, string>();
  const start = startMatch(rules, recordedPlayers(rules, seats), 'words');
  for (const { match } of botMoves(rules, start, 'words', [])) {
    for (const state of range(seats).map((seat) => viewMatch(rules, match, seat))) {
      for (const phrase of [...phrasesOf(state), ...otherPhrasesOf(state)]) {
        const source = JSON.stringify(phrase);
        if (texts.has(source)) continue;
        const text = String(read.text(phrase, namedIn(state)));
        expect(text, source).not.toMatch(/undefined|NaN|\[object|[{}àéèê]|^$/);
        texts.set(source, text);
      }
    }
  }
  return [...texts.values()];
}
