import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { defineRules } from '../../simulator/engine/custom/defineRules';
import { note } from '../../simulator/engine/journal';
import { gamesOf } from '../../simulator/games/chosen';
import { createServer } from '../../simulator/server';
import { checkItEnds } from '../../simulator/testing/checks';
import { defineGame } from '../../src/catalogue/custom/defineGame';
import { defineScreens } from '../../src/components/custom/defineScreens';
import { DESCRIPTION, game, RULES, rulesWith } from './support';

test.each([
  [{ title: undefined }, 'title is missing'],
  [{ maxSeat: 3 }, 'maxSeat is not a known field: write "maxSeats"'],
  [{ maxSeats: 12 }, 'maxSeats is not valid (it must be a whole number from 1 to 8)'],
  [{ minSeats: 4 }, 'minSeats (4) is over maxSeats (3)'],
  [{ key: 'my game' }, 'key is not valid (a key has up to 40 of'],
  [{ key: 'megawatt' }, 'Tablée already has a game or a page of that name'],
  [{ colors: ['red', 'red', 'blue'] }, 'colors must have one for each of 3 seats'],
  [
    { theme: { colors: { bg: 'red' }, titles: 'sans' } },
    'theme.colors.bg is not valid (write it as #rrggbb)',
  ],
  [
    { options: { size: { default: 'big', choices: ['small'] } } },
    'its default is not among its choices',
  ],
  [{ words: {} }, 'words has no language'],
  [{ words: { draws: 'draws' } }, 'words.draws is not valid (it must hold messages by key)'],
  [{ words: { english: {} } }, 'words.english is not a language'],
  [{ words: { en: { a: 'a', b: 'b' }, fr: { a: 'a' } } }, 'words.fr.b is missing'],
  [{ words: { en: { a: 'takes {count' } } }, 'words.en.a is not an ICU message'],
])('a description with %j is refused', (change, cause) => {
  expect(() => defineGame({ ...DESCRIPTION, ...change })).toThrow(cause);
});

test('no game may take the address of one of the app’s pages', () => {
  const routes = readFileSync('src/app/routes/AppRoutes.tsx', 'utf8');
  const keys = [...routes.matchAll(/path=\{?["`]\/([\w-]+)/g)].map(([, key]) => key);
  expect(keys).toContain('login');
  for (const key of keys)
    expect(() => defineGame({ ...DESCRIPTION, key }), key).toThrow('of that name');
});

test.each([
  [{ results: undefined }, 'In the game "draw": results is missing.'],
  [{ setup: RULES.setUp }, 'setup is not a known field: write "setUp"'],
  [{ round: 1 }, 'round is not valid (it must be a function)'],
  [{ undo: {} }, 'undo.hiddenFrom is missing'],
  [{ version: 2 }, 'version 2 needs an upgrade'],
])('rules with %j are refused as they are defined', (change, cause) => {
  expect(() => rulesWith(change)).toThrow(cause);
});

const afterPlay = (change) => ({
  play(draft, seat) {
    RULES.play(draft, seat);
    return change(draft);
  },
});

test.each([
  ['setUp must return the first state', { setUp: () => undefined }],
  [
    'state.seen is a Set, which JSON cannot hold',
    afterPlay((draft) => void (draft.seen = new Set())),
  ],
  ['state.drawn is NaN', afterPlay((draft) => void (draft.drawn += undefined))],
  ['state.deck.0 is undefined', afterPlay((draft) => void delete draft.deck[0])],
  ['play changes its draft, and returns nothing but an objection', afterPlay((draft) => draft)],
  ['words has no message "drew"', afterPlay(() => game.say('drew'))],
  ['setUp gave "players", which the engine adds', { setUp: () => ({ players: [] }) }],
  [
    'view gave "table", which the table would write over',
    { view: () => ({ state: 'DRAW', table: [] }) },
  ],
  ['round must return a whole number, not undefined', { round: () => undefined }],
  [
    '"draws" stands for a text, and is not what game.say gives',
    afterPlay((draft) => note(draft, 0, 'draws')),
  ],
  [
    'inputs must return a valibot schema for each field',
    { inputs: () => v.object({ amount: v.number() }) },
  ],
  ['inputs must return a valibot schema for each field', { inputs: () => ({ amount: Number }) }],
  ["a bot's Draw has no valid amount", { inputs: () => ({ amount: v.number() }) }],
  ['a bot must return one of its offers', { bot: () => undefined }],
  ['offers must return a list', { offers: () => undefined }],
  ['which has no "class"', { offers: () => [{ type: 'Draw' }] }],
  ['no seat has an allowed offer', { results: () => undefined }],
  [
    'seat 0 still has offers',
    { offers: ({ drawn }, seat) => (drawn % 2 === seat ? [{ class: 'Draw' }] : []) },
  ],
  ['results must return undefined until the end', { results: () => [] }],
  ['view must return an object whose "state"', { view: () => ({ phase: 'DRAW' }) }],
  ['view gave the phase GAME_OVER', { view: () => ({ state: 'GAME_OVER' }) }],
])('a game that reaches the mistake says: %s', (cause, change) => {
  expect(() => checkItEnds(rulesWith(change))).toThrow(cause);
});

const Question = () => null;

test.each([
  [{ panels: {} }, 'Question is missing'],
  [{ Question, panel: {} }, 'panel is not a known field: write "panels"'],
  [
    { Question, panels: { DRAW: <Question /> } },
    'panels.DRAW is not valid (it must be a component',
  ],
  [{ Question, panels: {}, tabs: [{ label: 'Main' }] }, 'tabs.0.View is missing'],
])('screens %# are refused', (screens, cause) => {
  expect(() => defineScreens(game, screens)).toThrow(cause);
});

test('a game may draw the television’s board apart', () => {
  const screens = { Question, panels: {}, TelevisionBoard: Question };
  expect(defineScreens(game, screens)).toMatchObject(screens);
});

test('each part says when it is handed another', async () => {
  expect(() => defineRules(DESCRIPTION, RULES)).toThrow(
    'defineRules takes first what defineGame gives',
  );
  expect(() => defineRules(RULES)).toThrow('defineRules takes first what defineGame gives');
  expect(() => defineRules(game)).toThrow('must be an object');
  expect(() => defineGame()).toThrow('must be an object');
  expect(() => gamesOf([game])).toThrow('the server takes what defineRules gives');
  expect(() => gamesOf(['draw'])).toThrow('For your own game, list its rules');
  expect(() => gamesOf([rulesWith(), rulesWith()])).toThrow('games lists it twice');
  expect(() => gamesOf([])).toThrow('one game or more');
  await expect(createServer({ prot: 0 })).rejects.toThrow('"prot" is not a setting');
});
