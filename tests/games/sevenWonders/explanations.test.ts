import { describe, expect, test } from 'vitest';
import { sevenWonders } from '../../../simulator/games/sevenWonders/rules';
import { readMove } from '../../../src/catalogue/sevenWonders/moves';
import { discountsOn } from '../../../src/components/sevenWonders/discounts';
import {
  leftoverAfter,
  whyExtraTurn,
  whyWasted,
} from '../../../src/components/sevenWonders/powers';
import { CATALOGUE } from '../../../src/components/sevenWonders/text';
import { about, logOf, offersFor, table, turn } from './support';

const t = CATALOGUE.french;
const ROME_B = { wonder: 'rome', face: 'B' };
const RECRUITMENT = { step: 'recruitment', turn: 0 };

/** What the first seat's screen is given. */
function viewOf(game) {
  const actions = { 'seat-1': sevenWonders.offers(game, 0) };
  return { state: { ...sevenWonders.view(game, 0), actions }, userId: 'seat-1' };
}
function told(explain, game, id, use?) {
  const view = viewOf(game);
  return explain(t, view, readMove(view.state.state, offersFor(game, 0, id, use)[0]));
}
const journalOf = (game) => logOf(game).map(({ parts }) => parts.join(''));

describe('a discount names its source', () => {
  test.each([
    [{ leaders: ['hammourabi'] }, 'bains', 'play', ['Hammourabi : 1 ressource de moins']],
    [{ leaders: ['hammourabi'] }, 'autel', 'play', []],
    [{ leaders: ['leonidas'] }, 'bains', 'play', []],
    [{ leaders: ['imhotep'] }, 'bains', 'stage', ['Imhotep : 1 ressource de moins']],
    [{ leaders: ['bilkis'] }, 'bains', 'play', ['Bilkis : la banque vend 1 ressource']],
    [{ leaders: ['hatchepsout'] }, 'bains', 'play', ['Hatchepsout : la banque vous rend 1 pièce']],
    [
      { cards: ['comptoir-ouest'] },
      'bains',
      'play',
      ['Comptoir Ouest : matières à 1 pièce à gauche'],
    ],
    [{ cards: ['comptoir-est', 'marche'] }, 'bains', 'play', []],
  ])('with %j, for %s (%s)', (city, id, use, expected) => {
    const game = table([{ hand: [id], ...city }, { cards: ['cavite'] }]);
    expect(told(discountsOn, game, id, use)).toEqual(expected);
  });

  test.each([
    [[{}], []],
    [[ROME_B], ['Rome : 2 pièces de moins']],
    [[{}, ROME_B], ['Rome : 1 pièce de moins, car c’est votre voisine']],
    [[{ leaders: ['mecene'] }, ROME_B], ['Mécène : vos leaders sont gratuits']],
  ])('on a leader, among %j', ([mine, ...others], expected) => {
    const game = table([{ leaderHand: ['cesar'], ...mine }, ...others], RECRUITMENT);
    expect(told(discountsOn, game, 'cesar')).toEqual(expected);
  });
});

test('the last turn names the card that is lost, or says why it is played', () => {
  const plain = table([], { turn: 6 });
  expect(told(leftoverAfter, plain, 'autel')).toBe('Théâtre');
  const babylon = table([{ wonder: 'babylone', face: 'B', stages: 2 }], { turn: 6 });
  expect(told(leftoverAfter, babylon, 'autel')).toBeUndefined();
  expect(whyExtraTurn(t, viewOf(babylon))).toBeUndefined();
  const seventh = turn(babylon);
  expect(whyExtraTurn(t, viewOf(seventh))).toMatch(/Babylone.*septième carte/);
  expect(journalOf(seventh)).toContain('joue aussi sa septième carte grâce à Babylone');
});

test('the journal says where an extra recruit, a bonus and a loss come from', () => {
  const rome = { ...ROME_B, stages: 1, cards: ['cavite', 'bassin-argileux', 'metier-a-tisser'] };
  const game = table([rome, { hand: ['taverne'], leaders: ['xenophon'] }, { hand: ['cachette'] }]);
  const after = turn(game, about('autel', 'stage'), about('taverne'), about('cachette'));
  expect(journalOf(after).slice(-3)).toEqual([
    'peut recruter un leader de plus grâce à Rome',
    'gagne 2 pièces grâce à Xénophon',
    'fait perdre 1 pièce aux autres cités avec Cachette',
  ]);
});

test.each([
  ['salomon', 'play', {}, {}, { discard: ['autel'] }],
  ['mecene', 'play', {}, { age: 3 }, { age: 2 }],
  ['sappho', 'stage', { ...ROME_B, stages: 1 }, {}, { leaderHand: ['sappho', 'cesar'] }],
  ['sappho', 'stage', { wonder: 'abou-simbel', face: 'B' }, {}, { leaders: ['cesar'] }],
])('a power with nothing to act on is flagged: %s (%s) %j', (id, use, city, idle, useful) => {
  const gameWith = (changes) =>
    table([{ leaderHand: [id], ...city, ...changes }], { ...RECRUITMENT, ...changes });
  expect(told(whyWasted, gameWith(idle), id, use)).toMatch(/ce pouvoir/);
  expect(told(whyWasted, gameWith(useful), id, use)).toBeUndefined();
});
