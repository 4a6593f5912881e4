import { expect, test } from 'vitest';
import { sevenWonders } from '../../../simulator/games/sevenWonders/rules';
import { bestScience, totalScore } from '../../../src/catalogue/sevenWonders/score';
import { scoreAt, table } from './support';

test('S1: a final score', () => {
  const cards = [
    'autel',
    'aqueduc',
    'hotel-de-ville',
    'chambre-de-commerce',
    'presse',
    'verrerie',
    'officine',
    'dispensaire',
    'loge',
    'atelier',
    'laboratoire',
    'ecole',
  ];
  const score = scoreAt(
    table([{ wonder: 'alexandrie', stages: 3, tokens: [1, 3, 5, -1, -1, -1], coins: 14, cards }]),
  );
  expect(score).toMatchObject({
    military: 6,
    treasury: 4,
    wonder: 10,
    blue: 13,
    science: 21,
    yellow: 4,
  });
  expect(totalScore(score)).toBe(58);
});

test.each([
  [[2, 1, 1], 0, 13],
  [[2, 2, 2], 0, 26],
  [[3, 2, 2], 0, 31],
  [[1, 1, 0], 1, 10],
  [[2, 0, 0], 2, 16],
])('S2: symbols %j and %i wild score %i', (counts, wilds, points) =>
  expect(bestScience(counts, wilds).points).toBe(points),
);

test('S5: the guilds of Leaders', () => {
  const state = table([
    { coins: 10, cards: ['guilde-des-joueurs', 'guilde-des-diplomates', 'guilde-des-architectes'] },
    { leaders: ['sappho'], cards: ['guilde-des-espions'] },
    { leaders: ['midas'] },
  ]);
  expect(scoreAt(state)).toMatchObject({ purple: 8, treasury: 3 });
});

test('wild symbols are assigned together, with Aristote’s bonus in the balance', () => {
  const city = {
    wonder: 'babylone',
    stages: 2,
    cards: ['officine', 'dispensaire', 'loge', 'atelier', 'guilde-des-scientifiques'],
  };
  expect(scoreAt(table([city])).science).toBe(26);
  expect(scoreAt(table([{ ...city, leaders: ['aristote'] }]))).toMatchObject({
    science: 25,
    leader: 3,
  });
});

test('science and shield leaders are not green or red cards', () => {
  const state = table([{ leaders: ['euclide', 'cesar', 'hypatie', 'pericles'] }]);
  expect(scoreAt(state)).toMatchObject({ science: 1, leader: 0 });
});

test('Platon and Justinien score full sets, and the shipowners count themselves', () => {
  const cards = [
    'filon',
    'presse',
    'autel',
    'taverne',
    'caserne',
    'atelier',
    'guilde-des-armateurs',
    'bains',
  ];
  expect(scoreAt(table([{ cards, leaders: ['platon', 'justinien'] }]))).toMatchObject({
    leader: 10,
    purple: 3,
  });
});

test('Olympie B copies the guild that is best from its own seat', () => {
  const state = table([
    { wonder: 'olympie', face: 'B', stages: 3, cards: ['caserne', 'palissade', 'muraille'] },
    { cards: ['guilde-des-espions', 'autel'] },
    { cards: ['guilde-des-magistrats', 'bains'] },
  ]);
  expect(scoreAt(state).purple).toBe(2);
});

test('coins break a tie, and a tie in coins is shared', () => {
  const results = sevenWonders.results(
    table([{ coins: 6 }, { coins: 8 }, { coins: 8 }], { step: 'over' }),
  );
  expect(results!.map(({ username, position }) => [username, position])).toEqual([
    ['joueur2', 1],
    ['joueur3', 1],
    ['joueur1', 3],
  ]);
});
