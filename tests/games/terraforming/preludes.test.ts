import { describe, expect, test } from 'vitest';
import { advance } from '../../../simulator/games/terraforming/generation';
import { cardOffers } from '../../../simulator/games/terraforming/menu';
import { preludeObstacle } from '../../../simulator/games/terraforming/preludes';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import { PROJECTS } from '../../../src/catalogue/terraforming/cards';
import { isAllowed } from '../../../src/protocol/action';
import {
  allows,
  answerAll,
  card,
  journal,
  me,
  moves,
  newGame,
  offers,
  phase,
  play,
  position,
  resourcesOn,
} from './support';

const EXPERTS = 'ecology-experts';
const SPONSOR = 'eccentric-sponsor';

/** Seat 0 starts to play these preludes. */
function opening(preludes, hand, seat = {}, table = {}) {
  const tasks = [{ seat: 0, step: { kind: 'playPreludes' } }];
  const state = position([{ preludes, hand, ...seat }], { stage: 'preludes', tasks, ...table });
  advance(state);
  return state;
}

/** Seat 0 is shown these preludes by Valley Trust. */
function atValleyTrust(preludeDeck, hand, money = 100) {
  const seat = { played: { 'valley-trust': 0 }, owesFirstAction: true, hand, stock: { money } };
  const state = position([seat], { stage: 'preludes', preludeDeck });
  advance(state);
  return state;
}

const through = (prelude, id, ...rest) =>
  answerAll(moves(opening([prelude], [id], ...rest), card(id)));
const playedBy = (state) => me(state).played.map(({ id }) => id);
const promptOf = (state, seat = 0) => terraforming.view(state, seat).board!.prompt;

describe('a card played through Ecology Experts', () => {
  test.each([
    ['livestock', 0],
    ['food-factory', 0],
    ['fish', 0],
    ['small-animals', 0],
    ['herbivores', 0],
    ['biomass-combustors', 0],
    ['insects', 2],
    ['worms', 2],
  ])('%s, alone in hand, leaves a plant production of %i', (id, plant) => {
    const state = through(EXPERTS, id);
    expect(playedBy(state).slice(1)).toEqual([EXPERTS, id]);
    expect(me(state).production.plant).toBe(plant);
  });

  test('meets a requirement with its tags, and pays with the plants that it brought', () => {
    const cases = [
      ['advanced-ecosystems', { played: { arklight: 1 } }],
      ['nitrophilic-moss', { played: { 'viral-enhancers': 0 } }],
      ['moss', { played: { manutech: 0 } }],
    ];
    for (const [id, seat] of cases) expect(playedBy(through(EXPERTS, id, seat))).toContain(id);
  });

  test('is triggered by its two tags', () => {
    const tiles = { G3: { type: 'FOREST', owner: 0 } };
    expect(resourcesOn(through(EXPERTS, 'decomposers'), 'decomposers')).toBe(3);
    expect(resourcesOn(through(EXPERTS, 'ecological-zone', {}, { tiles }), 'ecological-zone')).toBe(
      3,
    );
    expect(me(through(EXPERTS, 'viral-enhancers')).stock.plant).toBe(3);
    expect(resourcesOn(through(EXPERTS, 'venusian-animals'), 'venusian-animals')).toBe(1);
  });

  test('does not trigger twice what was in play, nor see an earlier prelude', () => {
    const played = { arklight: 0, decomposers: 0 };
    const state = through(EXPERTS, 'lichen', { played });
    expect([resourcesOn(state, 'arklight'), resourcesOn(state, 'decomposers')]).toEqual([2, 3]);
    const later = opening([EXPERTS, SPONSOR], ['micro-mills', 'viral-enhancers']);
    expect(me(moves(later, card('micro-mills'), card('viral-enhancers'))).stock.plant).toBe(1);
  });

  test('ignores the four parameters, and nothing else', () => {
    const free = ['kelp-farming', 'venusian-insects', 'farming', 'breathing-filters'];
    const bound = ['ai-central', 'rad-suits', 'terraforming-contract', 'ecological-zone', 'birds'];
    const state = opening([EXPERTS], [...free, ...bound]);
    expect(
      offers(state)
        .filter(isAllowed)
        .map(({ cardId }) => cardId),
    ).toEqual(free);
    expect(allows(moves(state, card('farming')), card('kelp-farming'))).toBe(false);
  });

  test('sees it from Valley Trust too, all within one action', () => {
    const asked = moves(atValleyTrust([EXPERTS], ['decomposers']), isAllowed);
    const state = moves(asked, card('decomposers'));
    expect([resourcesOn(state, 'decomposers'), state.actionsTaken]).toEqual([3, 1]);
  });

  test('sees it in a game that was stored at the payment', () => {
    const price = { cost: 5, card: 'decomposers' };
    const order = {
      class: 'model.actions.main.ActionCard',
      cardId: 'decomposers',
      cost: 5,
      ok: true,
    };
    const tasks = [
      { seat: 0, source: 'decomposers', step: { kind: 'bill', price, order } },
      { seat: 0, source: EXPERTS, step: { kind: 'playCard', slack: 99 } },
      { seat: 0, step: { kind: 'playPreludes' } },
    ];
    const seat = { played: { helion: 0, [EXPERTS]: 0 }, hand: ['decomposers'], stock: { heat: 3 } };
    const stored = terraforming.upgrade!(position([seat], { stage: 'preludes', tasks }), 1);
    const again = moves(stored, ({ cancel }) => cancel, card('decomposers'));
    for (const state of [stored, again])
      expect(resourcesOn(answerAll(state), 'decomposers')).toBe(3);
  });
});

test.each([
  [EXPERTS, { manutech: 0 }],
  [EXPERTS, { arklight: 1, 'viral-enhancers': 0 }],
  [SPONSOR, { 'research-network': 0 }],
])('%s with %o is playable exactly when it then offers a card', (prelude, played) => {
  const seat = { played, stock: { money: 12 } };
  const ids = PROJECTS.map(({ id }) => id).filter((id) => !(id in played));
  const before = position([seat]);
  const asked = opening([prelude], ids, seat);
  const holding = (state, id) => ({
    ...state,
    players: state.players.with(0, { ...me(state), hand: [id] }),
  });
  expect(ids.filter((id) => !preludeObstacle(holding(before, id), 0, prelude))).toEqual(
    ids.filter((id) => cardOffers(holding(asked, id), 0, asked.tasks[0].step).some(isAllowed)),
  );
});

describe('other preludes', () => {
  test('Eccentric Sponsor takes 25 M€ off one card, which keeps its requirement and printed price', () => {
    const asked = opening([SPONSOR], ['soletta', 'mine', 'farming'], { played: { credicor: 0 } });
    expect(offers(asked).map(({ cost, ok }) => [cost, ok])).toEqual([
      [10, true],
      [0, true],
      [0, false],
    ]);
    const state = moves(asked, card('soletta'));
    expect([me(state).stock.money, state.actionsTaken]).toEqual([100 - 10 + 4, 0]);
    expect(offers(state).find(card('mine'))!.cost).toBe(4);
  });

  test('Manutech pays for Business Empire with the production that it brings', () => {
    const state = opening(['business-empire'], [], {
      played: { manutech: 0 },
      stock: { money: 0 },
    });
    expect(me(state)).toMatchObject({ stock: { money: 0 }, production: { money: 6 } });
  });

  test('a discarded prelude leaves no tag or production, and the journal says why', () => {
    const state = opening([EXPERTS], ['ai-central']);
    expect(me(state)).toMatchObject({ stock: { money: 115 }, production: { plant: 0 } });
    expect(me(state).tags).toEqual({});
    expect(journal(state).at(-1)!.parts.join('')).toBe(
      'ne peut pas jouer Experts en écologie (aucune carte jouable) et reçoit 15 M€',
    );
  });
});

describe('the warning that a prelude would be lost', () => {
  const FILLERS = ['ai-central', 'gene-repair', 'omnicourt', 'solarnet', 'plantation', 'capital'];

  /** Seat 0 is about to buy its opening hand. */
  function buying(corporation, preludes, cards) {
    const state = newGame(2);
    const drafted = [...cards, ...FILLERS];
    Object.assign(me(state), {
      choosing: 'END_DRAFT',
      corporations: [corporation],
      preludes,
      drafted,
    });
    Object.assign(state.players[1], {
      choosing: undefined,
      corporations: ['helion'],
      preludes: [],
    });
    return state;
  }

  test('at the opening, names the cards that it could play and how many may be bought', () => {
    const state = buying('phobolog', [EXPERTS, 'mohole'], ['livestock', 'decomposers']);
    // PhoboLog has 23 M€, and a card costs 3.
    expect(promptOf(state)!.preludeLimits).toEqual([
      { preludeId: EXPERTS, maxCardsWith: { livestock: 3, decomposers: 6 } },
    ]);
    expect([promptOf(state, 1), promptOf(state, null)]).toEqual([undefined, undefined]);
    const isPlayedAfter = (count) => {
      const keptCardIds = ['livestock', ...FILLERS].slice(0, count);
      return playedBy(play(state, 0, 'EndDraftAction', { keptCardIds })).includes(EXPERTS);
    };
    expect([isPlayedAfter(3), isPlayedAfter(4)]).toEqual([true, false]);
  });

  test('counts on what the other prelude brings or takes', () => {
    const limit = (other) =>
      promptOf(buying('phobolog', [other, 'huge-asteroid'], ['mine']))!.preludeLimits!.at(-1)!
        .maxCards;
    expect(['mohole', 'donation', 'galilean-mining'].map(limit)).toEqual([6, 7, 4]);
  });

  test('tells nothing of the cards that the other prelude will draw', () => {
    const state = buying('phobolog', ['biolab', EXPERTS], []);
    state.deck.push('mine', 'lichen', 'sponsors');
    expect(promptOf(state)!.preludeLimits).toEqual([{ preludeId: EXPERTS, maxCardsWith: {} }]);
  });

  test('marks each prelude of Valley Trust that cannot be played', () => {
    const state = atValleyTrust([EXPERTS, 'huge-asteroid', 'donation'], [], 2);
    expect(phase(state)).toBe('VALLEY_TRUST');
    expect(promptOf(state)!.warnings).toEqual({
      [EXPERTS]: 'Aucune carte jouable : ce prélude sera défaussé pour 15 M€.',
      'huge-asteroid': 'Il manque 3 M€ : ce prélude sera défaussé pour 15 M€.',
    });
  });

  test('marks a card whose price leaves too little for the second prelude', () => {
    const state = opening([EXPERTS, 'huge-asteroid'], ['lichen', 'farming'], {
      stock: { money: 16 },
    });
    expect(promptOf(state)!.warnings).toEqual({
      farming: 'Ensuite, Gigantesque astéroïde risque d’être défaussé pour 15 M€.',
    });
  });
});
