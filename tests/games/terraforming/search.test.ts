import { describe, expect, test } from 'vitest';
import { numberedPlayers, playOut } from '../../../simulator/bots/arena';
import { awaitedSeats, matchOf, playMove, startMatch } from '../../../simulator/engine/match';
import { createRandom, nextFraction, pick } from '../../../simulator/engine/random';
import { chooseMove } from '../../../simulator/engine/thinking';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import { range } from '../../../src/catalogue/lists';
import { cellIdOf, neighboursOf } from '../../../src/catalogue/terraforming/maps';
import { isAllowed, kindOf } from '../../../src/protocol/action';
import { isRefusal } from '../../../src/protocol/outcome';
import { card, gameWith, MAXED, me, moves, position, project, scores } from './support';

/** No ability and no award left to fund, so that only the cards are at stake. */
const PLAIN = { beginner: 0 };
const LAST_GENERATION = {
  parameters: MAXED,
  generation: 11,
  awards: { PROPRIETAIRE: 1, THERMALISTE: 1, MINEUR: 1 },
};

describe.each(['normal', 'strong'] as const)('the %s bot', (level) => {
  const choice = (state) =>
    chooseMove(terraforming, matchOf(terraforming, state), 0, 'seed', level);

  /** Seat 0's moves, up to its pass for the generation. The others have passed. */
  function generation(start) {
    let state = start;
    for (const rival of state.players.slice(1)) rival.passed = true;
    const made = [];
    while (state.stage === 'actions') {
      const action = choice(state);
      made.push(action);
      state = terraforming.play(state, 0, action);
    }
    return { state, made, played: made.map(({ cardId }) => cardId) };
  }

  test('claims a milestone that a rival could take', () => {
    const state = position([{ rating: 35, hand: ['sponsors'] }, { rating: 35 }], {
      milestones: { MAIRE: 1, JARDINIER: 1 },
      actionsTaken: 1,
    });
    expect(choice(state)).toMatchObject({ objectives: 'TERRAFORMEUR' });
  });

  test('invests early, and buys points at the end', () => {
    const seat = {
      played: PLAIN,
      hand: ['acquired-company', 'breathing-filters'],
      stock: { money: 11 },
    };
    const early = position([seat], { parameters: { oxygen: 7 } });
    expect(choice(early)).toMatchObject({ cardId: 'acquired-company' });
    const { played } = generation(position([seat], LAST_GENERATION));
    expect(played).toContain('breathing-filters');
    expect(played).not.toContain('acquired-company');
  });

  test('sells a card to afford its last points', () => {
    const seat = {
      played: PLAIN,
      hand: ['sponsors', 'breathing-filters'],
      stock: { money: 10 },
    };
    const { played } = generation(position([seat], LAST_GENERATION));
    expect(played).toContain('breathing-filters');
  });

  test('spends its M€ and its plants in the last generation', () => {
    const start = position([{ stock: { money: 60, plant: 16 } }], { parameters: MAXED });
    const { state } = generation(start);
    expect(scores(state, 'forests')[0]).toBeGreaterThanOrEqual(2);
    expect(me(state).stock.money - me(state).rating).toBeLessThan(15);
  });

  test('funds the award that it leads, and not the rival’s', () => {
    const seats = [{ production: { money: 20 }, stock: { money: 8 } }, { stock: { heat: 30 } }];
    const { state } = generation(position(seats, { parameters: MAXED }));
    expect(state.awards).toEqual({ BANQUIER: 0 });
  });

  test('plants beside its own city', () => {
    const tiles = { G3: { type: 'CITY', owner: 0 }, B2: { type: 'NUCLEAR_ZONE', owner: 0 } };
    const state = moves(position([{}], { tiles }), project('FOREST'));
    expect(neighboursOf('G3')).toContain(cellIdOf(choice(state)));
  });

  test('builds a city among greeneries', () => {
    const around = neighboursOf('G3').slice(0, 4);
    const tiles = Object.fromEntries(around.map((id) => [id, { type: 'FOREST', owner: 1 }]));
    const state = moves(position([{}], { tiles, parameters: MAXED }), project('CITY'));
    expect(cellIdOf(choice(state))).toBe('G3');
  });

  test('finishes a payment, with its steel', () => {
    const state = moves(position([{ hand: ['mine'], stock: { steel: 5 } }]), card('mine'));
    expect(choice(state)).toMatchObject({ steel: 2, megaCredit: 0 });
  });

  test('takes the most plants from a rival, and none of its own', () => {
    const seats = [{ hand: ['asteroid'], stock: { plant: 7 } }, { stock: { plant: 5 } }];
    const state = moves(position(seats), card('asteroid'));
    expect(choice(state)).toMatchObject({ victimId: state.players[1].userId, nbResources: 3 });
  });

  test('buys no card that can never be played', () => {
    const seat = { choosing: 'END_DRAFT', drafted: ['archaebacteria', 'acquired-company'] };
    const state = position([seat], { stage: 'purchases', parameters: { temperature: -16 } });
    expect(choice(state)).toMatchObject({ keptCardIds: ['acquired-company'] });
  });

  test('leaves enough of its opening M€ for a prelude', () => {
    const state = gameWith({});
    Object.assign(me(state), {
      choosing: 'END_DRAFT',
      corporations: ['terralabs'],
      preludes: ['galilean-mining', 'huge-asteroid'],
    });
    expect(choice(state).keptCardIds.length).toBeLessThanOrEqual(4);
  });

  test('alone, buys the last step before any points', () => {
    const state = position([{ hand: ['breathing-filters'], stock: { money: 14 } }], {
      solo: true,
      options: { venus: false },
      generation: 12,
      parameters: { ...MAXED, temperature: 6 },
    });
    expect(choice(state)).toMatchObject({ actionNames: 'ASTEROID' });
  });

  test('wins more solo games than the easy bot', { tags: 'full' }, () => {
    const winsOf = (bot) =>
      range(12).filter((game) => {
        const seed = `solo ${game}`;
        const options = { venus: false };
        const start = startMatch(terraforming, numberedPlayers(1), seed, { options });
        return terraforming.results(playOut(terraforming, start, [bot], seed).game)![0].won;
      }).length;
    expect(winsOf(level)).toBeGreaterThan(winsOf('easy'));
  });
});

test.each([
  [4, { map: 'hellas', beginner: true, worldGovernment: true }],
  [2, { map: 'elysium', draft: false, corporateEra: false }],
  [1, { prelude: false }],
])('a hint is a legal move after erratic play at %i seats', { tags: 'full' }, (seats, options) => {
  const random = createRandom('erratic');
  let match = startMatch(terraforming, numberedPlayers(seats), 'erratic', { options });
  while (awaitedSeats(match).length > 0) {
    const seat = pick(random, awaitedSeats(match));
    const hint = chooseMove(terraforming, match, seat, 'hint', 'strong');
    expect(hint.cancel).toBeUndefined();
    const hinted = playMove(terraforming, match, seat, hint);
    if (isRefusal(hinted)) throw new Error(`${kindOf(hint)} was refused: ${hinted.message}`);
    const whim = pick(random, match.turns[seat].offers.filter(isAllowed));
    const erratic = nextFraction(random) < 0.3 ? playMove(terraforming, match, seat, whim) : hinted;
    match = (isRefusal(erratic) ? hinted : erratic).match;
  }
  expect(terraforming.results(match.game)).toHaveLength(seats);
});
