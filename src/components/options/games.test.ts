import { expect, test } from 'vitest';
import { GAMES } from '../../catalogue/games';
import { GAME_KEYS } from '../../protocol/games';
import { LANGUAGES } from '../language/languages';
import { OPTION_WORDS } from './games';

function keysOf(gamekey): string[] {
  return Object.entries(GAMES[gamekey].options ?? {}).flatMap(([name, option]) => {
    const explained = option.choices?.map((choice) => `${name}.${choice}`) ?? [name];
    return [`name.${name}`, ...explained.flatMap((path) => [`name.${path}`, `about.${path}`])];
  });
}

const WITH_OPTIONS = GAME_KEYS.filter((gamekey) => keysOf(gamekey).length > 0);

test('the games that have options are those that have words for them', () => {
  expect(Object.keys(OPTION_WORDS).sort()).toEqual([...WITH_OPTIONS].sort());
});

test.each(WITH_OPTIONS.flatMap((gamekey) => LANGUAGES.map((language) => [gamekey, language])))(
  '%s words every option and choice in %s, and nothing else',
  async (gamekey, language) => {
    const { messages } = await import(`../../catalogue/${gamekey}/options/messages/${language}.ts`);
    expect(new Set(Object.keys(messages))).toEqual(new Set(keysOf(gamekey)));
    const words = await OPTION_WORDS[gamekey].in(language);
    expect(words.language).toBe(language);
    expect(keysOf(gamekey).filter((key) => !words.find(key))).toEqual([]);
  },
);
