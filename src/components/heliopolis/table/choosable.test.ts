import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readOffers } from '../../../catalogue/heliopolis/moves';
import { idsOf } from '../../../protocol/heliopolis';
import { choosable } from './choosable';

const FOLDER = 'fixtures/moments/heliopolis';

function at(file: string, offered = []) {
  const { state, viewer } = JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'));
  const offers = readOffers(state.state, state.actions?.[viewer.userId] ?? []);
  const pieces = choosable(offers, {
    standing: state.board?.pawns.find(({ userId }) => userId === viewer.userId).caseNumber,
    hand: idsOf(state.players?.[viewer.userId].hand),
    river: idsOf(state.river),
    offered,
  });
  return { offers, ...pieces };
}

test.each(readdirSync(FOLDER))('in %s, a lit square is the one that its offer names', (file) => {
  const { offers, squares } = at(file);
  expect([...squares.keys()]).toEqual(offers.flatMap(({ action }) => action.caseNumber ?? []));
});

test('only what has no piece of its own becomes a tile', () => {
  const kindsAt = (file) => at(file).tiles.map(({ kind }) => kind);
  expect(kindsAt('main.json')).toEqual(['replay']);
  expect(kindsAt('start.json')).toEqual(['takeGold']);
  expect(['theft.json', 'pick.json', 'market.json', 'barrack.json'].flatMap(kindsAt)).toEqual([]);
});

test('a card may join a sacrifice while some offered set holds it with the others', () => {
  // The hand: colosse, obelisque, char, carriere, bazar, mine.
  expect(at('sacrifice.json').hand).toEqual(Array(6).fill('toggle'));
  expect(at('sacrifice.json', [2, 5]).hand).toEqual([
    'misfit',
    'misfit',
    'toggle',
    'toggle',
    'misfit',
    'toggle',
  ]);
});
