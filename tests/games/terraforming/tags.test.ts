import { describe, expect, test } from 'vitest';
import { advance } from '../../../simulator/games/terraforming/generation';
import { doNext } from '../../../simulator/games/terraforming/state';
import { cardOf, PROJECTS } from '../../../src/catalogue/terraforming/cards';
import {
  action,
  allows,
  canPlay,
  card,
  me,
  moves,
  offers,
  phase,
  playing,
  position,
  resourcesOn,
  scores,
} from './support';

const WILD = { 'research-network': 0 };
const inPlay = (...ids) => Object.fromEntries(ids.map((id) => [id, 0]));

describe('a wild tag', () => {
  test('lets Robotic Workforce copy Research Network’s production, and not its cards', () => {
    expect(me(playing('robotic-workforce', { played: WILD }))).toMatchObject({
      production: { money: 1 },
      hand: [],
    });
    expect(canPlay('robotic-workforce', { played: inPlay('research-coordination') })).toBe(false);
  });

  test('stands for one tag of a requirement, not for two', () => {
    const can = (...ids) => canPlay('sister-planet-support', { played: inPlay(...ids) });
    expect([
      can('research-network'),
      can('research-network', 'sponsors'),
      can('research-network', 'research-coordination'),
    ]).toEqual([false, true, true]);
  });

  test.each([
    ['cartel', 2],
    ['gyropolis', 1],
    ['medical-lab', 1],
    ['toll-station', 0],
  ])('counts once in %s, and never an opponent’s', (id, money) => {
    const seat = { played: WILD, production: { energy: 2 } };
    const state = playing(id, seat, {}, { played: inPlay('research-coordination') });
    expect(me(state).production.money).toBe(money);
  });

  test('reaches a threshold and a milestone', () => {
    const played = { ...WILD, ...inPlay('lichen', 'heather') };
    expect(me(playing('nitrogen-rich-asteroid', { played })).production.plant).toBe(4);
    const builder = position([{ tags: { building: 7 }, played: WILD }]);
    expect(allows(builder, ({ objectives }) => objectives === 'CONSTRUCTEUR')).toBe(true);
  });

  test('triggers nothing, earns no discount and takes no metal', () => {
    const played = inPlay('point-luna', 'decomposers', 'earth-office', 'olympus-conference');
    const seat = { played, hand: ['research-coordination'], stock: { steel: 5, titanium: 5 } };
    const state = moves(position([seat]), card('research-coordination'));
    expect(me(state)).toMatchObject({ hand: [], stock: { money: 96, steel: 5, titanium: 5 } });
    expect(['decomposers', 'olympus-conference'].map((id) => resourcesOn(state, id))).toEqual([
      0, 0,
    ]);
  });

  test('wins no award, and does not make its owner a target of Comet for Venus', () => {
    const awards = { SCIENTIFIQUE: 0, VENUPHILE: 0 };
    const table = position([{ played: WILD }, { played: inPlay('atalanta-planitia-lab') }], {
      awards,
    });
    expect(scores(table, 'awards')).toEqual([0, 10]);
    const comet = position([{ hand: ['comet-for-venus'] }, { played: WILD }]);
    expect(phase(moves(comet, card('comet-for-venus')))).toBe('MAIN');
  });

  test('is no microbe for Search For Life', () => {
    const id = 'search-for-life';
    const state = position([{ played: inPlay(id) }], { deck: ['research-coordination'] });
    expect(resourcesOn(moves(state, action(id)), id)).toBe(0);
  });
});

describe('Robotic Workforce', () => {
  test.each([
    ['mining-guild', { steel: 1 }, { steel: 0 }],
    ['manutech', { steel: 1 }, { steel: 1 }],
    ['cheung-shing', { money: 3 }, {}],
    ['utopia-invest', { steel: 1, titanium: 1 }, {}],
    ['mohole', { heat: 3 }, { heat: 0 }],
    ['self-sufficient-settlement', { money: 2 }, {}],
    ['immigrant-city', { money: -2, energy: 1 }, {}],
  ])('copies the production of %s, and nothing else', (id, production, stock) => {
    const state = playing('robotic-workforce', { played: inPlay(id), production: { energy: 2 } });
    expect(me(state)).toMatchObject({ production, stock });
    expect(state.tiles).toEqual({});
  });

  test('leaves out other tags, actions, triggers and a loss that nobody can take', () => {
    const others = ['sponsors', 'industrial-center', 'heat-trappers', 'smelting-plant'];
    const played = inPlay('tharsis-republic', ...others, 'mine', 'research-network');
    const state = moves(
      position([{ played, hand: ['robotic-workforce'] }]),
      card('robotic-workforce'),
    );
    expect(offers(state).map(({ cardId }) => cardId)).toEqual(['mine', 'research-network']);
  });
});

describe('a search of the deck', () => {
  /** What a card's search keeps of this deck, given top first. */
  function search(id, deck, discards = []) {
    const { firstAction, effects } = cardOf(id);
    const state = position([], { deck: deck.toReversed(), discards });
    doNext(
      state,
      { seat: 0 },
      (firstAction ?? effects)!.filter(({ kind }) => kind === 'dig'),
    );
    advance(state);
    return state;
  }

  test('by Celestic finds every card that shows a floater', () => {
    const found = PROJECTS.filter(({ id }) => me(search('celestic', [id])).hand.length > 0);
    expect(found.filter(({ holds }) => holds !== 'floater').map(({ id }) => id)).toEqual([
      'aerosport-tournament',
      'air-scrapping-expedition',
      'atmoscoop',
      'hydrogen-to-venus',
      'stratospheric-birds',
      'nitrogen-from-titan',
    ]);
    expect(found).toEqual(
      expect.arrayContaining(PROJECTS.filter(({ holds }) => holds === 'floater')),
    );
  });

  test.each([
    ['morning-star', ['ghg-import-from-venus', 'dirigibles', 'venus-governor']],
    ['acquired-space-agency', ['comet', 'soletta']],
    ['experimental-forest', ['lichen', 'trees']],
  ])('by %s keeps printed tags, on events too, and discards a wild one', (id, wanted) => {
    const state = search(id, ['research-coordination', ...wanted, 'mine']);
    expect([me(state).hand, state.discards, state.deck]).toEqual([
      wanted,
      ['research-coordination'],
      ['mine'],
    ]);
  });

  test('goes on into the discards, and stops when nothing is left', () => {
    expect(me(search('experimental-forest', ['mine'], ['lichen', 'comet'])).hand).toEqual([
      'lichen',
    ]);
  });
});
