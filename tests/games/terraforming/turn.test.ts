import { describe, expect, test } from 'vitest';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import { frenchCardName } from '../../../src/catalogue/terraforming/phrases';
import { isAllowed } from '../../../src/protocol/action';
import {
  action,
  answerAll,
  attempt,
  card,
  journal,
  me,
  moves,
  newGame,
  offers,
  passAll,
  phase,
  play,
  playing,
  position,
  project,
} from './support';

describe('a turn', () => {
  test.each([card('mine'), action('aquifer-pumping')])(
    'cancelling a payment restores everything exactly',
    (pick) => {
      const before = position([
        {
          hand: ['mine'],
          played: { 'aquifer-pumping': 0 },
          stock: { steel: 3 },
          nextCard: { discount: 1 },
        },
      ]);
      const asked = moves(before, pick);
      expect(phase(asked)).toBe('COST_REDUCTION');
      expect(terraforming.view(asked, 1)).toEqual(terraforming.view(before, 1));
      expect(moves(asked, ({ cancel }) => cancel)).toEqual(before);
    },
  );

  test('a card that was seen cannot be cancelled, and stays private in the journal', () => {
    const seen = moves(
      position([{ played: { helion: 0, 'inventors-guild': 0 }, stock: { heat: 2 } }]),
      action('inventors-guild'),
    );
    const name = frenchCardName(offers(seen)[0].cardId);
    const paying = moves(seen, 'ActionBuyCard');
    expect([phase(paying), offers(paying).some(({ cancel }) => cancel)]).toEqual([
      'COST_REDUCTION',
      false,
    ]);
    expect(JSON.stringify(journal(paying, 'seat-1'))).toContain(name);
    expect(JSON.stringify(journal(paying, 'seat-2'))).not.toContain(name);
  });

  test.each([
    { class: 'ActionSabotage', actionNames: 'CITY', cost: 0 },
    { class: 'ActionStandardProject', actionNames: 'MAIRE', cost: 0 },
    { class: 'ActionStandardProject', actionNames: 'CITY' },
    { class: 'ActionObjectif', objectives: 'CITY', cost: 0 },
  ])('%o is not carried out as a standard project', (order) => {
    expect(() => terraforming.play(position([{}]), 0, order)).toThrow();
  });

  test('bad selections are refused', () => {
    const selling = position([{ hand: ['mine'] }]);
    for (const soldCardIds of [[], ['mine', 'mine'], ['soletta']]) {
      expect(attempt(selling, 0, 'ActionVenteDeBrevet', { soldCardIds })).toMatchObject({
        code: 'BadSelection',
      });
    }
    const buying = position(
      [{ choosing: 'END_DRAFT', drafted: ['mine', 'moss'], stock: { money: 5 } }],
      { stage: 'purchases' },
    );
    expect(
      attempt(buying, 0, 'EndDraftAction', { keptCardIds: ['mine', 'moss'], maxCards: 9 }),
    ).toMatchObject({ code: 'TooExpensive' });
    expect(
      me(play(buying, 0, 'EndDraftAction', { keptCardIds: ['mine'], maxCards: 0 })),
    ).toMatchObject({ hand: ['mine'], stock: { money: 2 } });
    expect(attempt(moves(newGame(2), isAllowed), 0, 'PreludeAction')).toMatchObject({
      code: 'BadSelection',
    });
  });

  test.each([
    [1, 1],
    [2, 2],
  ])('after generation %i, the first seat’s packet goes to seat %i', (generation, receiver) => {
    let state = passAll(position([{}, {}, {}], { generation }));
    const rest = me(state).packet.slice(1);
    for (const seat of [0, 1, 2]) state = play(state, seat, 'DraftAction');
    expect(state.players[receiver].packet).toEqual(rest);
  });

  test('an empty deck strands nobody', () => {
    const state = play(moves(position([{}, {}], { deck: [] }), 'ActionPass'), 1, 'ActionPass');
    expect([state.generation, phase(state, 1), offers(state, 1).some(isAllowed)]).toEqual([
      2,
      'MAIN',
      true,
    ]);
  });

  test('statistics count what a seat did', () => {
    const state = answerAll(
      moves(
        playing('nitrite-reducing-bacteria', { stock: { steel: 2, heat: 4 } }),
        project('CITY'),
      ),
    );
    expect(terraforming.statistics!(state, 0)).toEqual({
      corporation: 'robinson-industries',
      cards: ['nitrite-reducing-bacteria'],
      rating: 20,
      banker: 1,
      scientist: 0,
      thermalist: 4,
      miner: 4,
      cardResources: 3,
      tags: 1,
      tiles: 1,
      cities: 1,
      forests: 0,
      generations: 1,
    });
  });
});
