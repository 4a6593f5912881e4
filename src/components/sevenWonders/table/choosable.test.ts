import { expect, test } from 'vitest';
import { placeOf } from '../../../catalogue/sevenWonders/city';
import { totalOf } from '../../../catalogue/sevenWonders/moves';
import { moments } from '../moments';
import { CATALOGUE } from '../text';
import type { TurnChoice } from '../turnChoice';
import { cityOf } from '../view';
import { type Choosable, choosable } from './choosable';
import { columnsOf } from './City/columns';
import { drawnOn, lacking, worthOf } from './hints';
import { markOfPlayable } from './marks';
import { TABLE_TEXT } from './text';

function at(name: string, choice?: TurnChoice): Choosable {
  const { state, actions } = moments.panel(name);
  return choosable(state.state, actions, choice);
}

const marksAt = (name: string): string[] =>
  at(name).playables.map(
    (card) => markOfPlayable(CATALOGUE.french, TABLE_TEXT.french, moments.view(name), card).text,
  );

test('each card is marked free, chained, with its cheapest price, or impossible', () => {
  expect(marksAt('chain').slice(0, 3)).toEqual(['Chaînage', '1 pièce', 'Impossible']);
  expect(marksAt('duplicate')).toEqual(['Gratuit', 'Gratuit', 'Déjà bâti', '2 pièces']);
  expect(marksAt('three-cities')).toContain('Gratuit · Caligula');
  expect(marksAt('free-building')[0]).toBe('Gratuit · Olympie');
  expect(marksAt('extra-recruit')).toContain('Trop cher');
});

test('nothing is selected at first, and nothing is offered to who waits', () => {
  expect(at('three-cities').selected).toBeUndefined();
  expect(at('waiting')).toMatchObject({ playables: [], picks: [], faces: [], splits: [] });
});

test('a picked trade holds for its card alone, and that of a stage for every card', () => {
  const { playables, main } = at('three-cities', { tab: 'play', index: 0, way: 2, otherWay: 1 });
  expect(main).toBe('play');
  expect(playables.map(({ play }) => totalOf(play.way!.payment))).toEqual([6, 0, 3, 0, 1]);
  expect(playables.map(({ stage }) => totalOf(stage!.way!.payment))).toEqual([4, 4, 4, 4, 4]);
});

test('Enter builds a stage when that was asked for, or is all that the card can build', () => {
  expect(at('three-cities', { tab: 'stage', index: 0, way: 0 }).main).toBe('stage');
  expect(at('free-cities', { tab: 'play', index: 0, way: 0 }).main).toBe('stage');
  expect(at('chain', { tab: 'stage', index: 0, way: 0 }).main).toBe('play');
});

test('the other phases offer what one click decides', () => {
  expect(at('faces').faces.map(({ face }) => face)).toEqual(['A', 'B']);
  expect(at('draft').picks).toHaveLength(4);
  expect(at('burial').picks).toMatchObject([{ kind: 'bury' }]);
  expect(at('loss').splits.map(({ debt }) => debt)).toEqual([0, 1, 2]);
  expect(at('discard-pile')).toMatchObject({ playables: [], pass: { ok: true } });
});

test('the hints say what is lacking, who sells it, and what a card is worth', () => {
  const view = moments.view('three-cities');
  const city = cityOf(view)!;
  const [cheapest, , rightOnly] = at('three-cities').playables[0]!.play.ways;
  expect(lacking(city, ['wood', 'clay'])).toEqual([]);
  expect(lacking(city, ['wood', 'stone'])).toHaveLength(1);
  expect(drawnOn(city, cheapest!, 'left')?.resources).toContain('wood');
  expect(drawnOn(city, rightOnly!, 'left')).toBeUndefined();
  expect(worthOf(placeOf(view.state.board!.cities, 0), 'senat')).toBe(6);
});

test('a finished city keeps every card, in columns of six', () => {
  for (const { cards } of moments.view('game-over').state.board!.cities) {
    const columns = columnsOf(cards);
    expect(
      columns
        .flat()
        .map(({ id }) => id)
        .sort(),
    ).toEqual([...cards].sort());
    expect(Math.max(...columns.map(({ length }) => length))).toBeLessThanOrEqual(6);
  }
});
