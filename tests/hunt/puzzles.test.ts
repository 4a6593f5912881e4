import { expect, test } from 'vitest';
import demo from '../../fixtures/hunt/hunt.json';
import {
  advance,
  BUTTONS,
  FIRST_DEAL,
  isSolution,
  SOLUTION,
} from '../../src/components/hunt/Einstein/cards';
import {
  EMPTY,
  isSolved,
  movable,
  rowOf,
  shuffled,
  slide,
  SOLVED,
} from '../../src/components/hunt/Taquin/tiles';
import { keywordOf, normaliseAnswer } from '../../src/protocol/hunt';

test.each([
  ['  GÂTEAU ! ', 'gateau'],
  ['ga\u0302teau', 'gateau'],
  ['Feu d’artifice', 'feudartifice'],
  ['feu dʼartifice', 'feudartifice'],
  ['Œuf', 'oeuf'],
  ['14/07/2025', '14072025'],
  ['４２\u00a0ans', '42ans'],
  ['?!', ''],
])('the answer %j reads as %j', (typed, read) => expect(normaliseAnswer(typed)).toBe(read));

test('a keyword is read by its letters alone', () => {
  expect(['Symétrie', ' TAQUIN 15 !', 'taquins', ''].map(keywordOf)).toEqual([
    'symetrie',
    'taquin',
    undefined,
    undefined,
  ]);
});

test('the taquin starts solvable and unsolved, whatever the seed', () => {
  for (let seed = 0; seed < 300; seed++) {
    const tiles = shuffled(seed);
    const numbered = tiles.filter((tile) => tile !== EMPTY);
    const inversions = numbered.flatMap((tile, at) =>
      numbered.slice(at).filter((later) => later < tile),
    );
    expect(tiles.toSorted((a, b) => a - b)).toEqual(SOLVED);
    expect((inversions.length + rowOf(tiles.indexOf(EMPTY))) % 2).toBe(1);
    expect(isSolved(tiles)).toBe(false);
  }
});

test('no tile wraps round the end of a row, or comes from outside', () => {
  const gapAt = (place) => SOLVED.with(place, EMPTY).with(EMPTY, place);
  expect(movable(gapAt(3))).toEqual([2, 7]);
  expect(movable(gapAt(4))).toEqual([0, 5, 8]);
  for (const place of [4, -1, 16]) expect(slide(gapAt(3), place)).toEqual(gapAt(3));
});

const orders = (cards) =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card) =>
        orders(cards.filter((other) => other !== card)).map((rest) => [card, ...rest]),
      );

test('the demo’s Einstein clues have exactly one solution, the one that the page accepts', () => {
  const apart = (a, b) => Math.abs(a - b);
  const clues = {
    'Ni le Roi ni le Dix ne sont à un bout du rang.': (at) => at('R') % 4 > 0 && at('10') % 4 > 0,
    'Le Dix est quelque part à gauche du Roi.': (at) => at('10') < at('R'),
    'Une seule carte sépare le Cavalier du Roi.': (at) => apart(at('C'), at('R')) === 2,
    'La Dame est voisine du Cavalier.': (at) => apart(at('D'), at('C')) === 1,
    'Le Valet n’est pas voisin du Dix.': (at) => apart(at('V'), at('10')) > 1,
  };
  expect(demo.einstein.paragraphs.slice(1)).toEqual(Object.keys(clues));
  const fitting = orders(FIRST_DEAL).filter((order) =>
    Object.values(clues).every((holds) => holds((card) => order.indexOf(card))),
  );
  expect(fitting).toEqual([['D', 'C', '10', 'R', 'V']]);
  expect(fitting).toEqual([SOLUTION]);
});

test('Einstein’s buttons lead from the first deal to the solution', () => {
  const presses = [3, 2, 4, 4, 0].flatMap((times, button) => Array(times).fill(BUTTONS[button]));
  expect(isSolution(FIRST_DEAL)).toBe(false);
  expect(isSolution(presses.reduce((cards, seats) => advance(cards, seats), FIRST_DEAL))).toBe(
    true,
  );
});
