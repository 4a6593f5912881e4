import { describe, expect, test } from 'vitest';
import { cardName } from '../../src/catalogue/terraforming/cards';
import { cellIdOf, findCell } from '../../src/catalogue/terraforming/tharsis';
import { isAllowed, kindOf } from '../../src/protocol/action';
import { journalFor } from '../../simulator/games/kit/journal';
import { terraforming } from '../../simulator/games/terraforming/rules';
import {
  action,
  allows,
  answerAll,
  attempt,
  card,
  cell,
  me,
  moves,
  newGame,
  offers,
  passAll,
  phase,
  play,
  position,
  project,
  resourcesOn,
} from '../support/terraforming';

const MAXED = { temperature: 8, oxygen: 14, oceans: 9 };
const scores = (state, label?) =>
  state.players.map(({ userId }) => {
    const result = terraforming
      .results({ ...state, stage: 'over' })!
      .find((one) => one.userId === userId)!;
    return label ? result.breakdown!.find((part) => part.label === label)!.value : result.score;
  });
const mixes = (state) =>
  offers(state)
    .filter(({ cancel }) => !cancel)
    .map(({ class: _, ...mix }) => mix);
/** Seat 0 plays one card, taking the first option of every question. */
const playing = (id, seat = {}, table = {}, ...others) =>
  answerAll(moves(position([{ hand: [id], ...seat }, ...others], table), card(id)));
const canPlay = (id, seat = {}, table = {}, ...others) =>
  allows(position([{ hand: [id], ...seat }, ...others], table), card(id));

describe('worked examples', () => {
  test('T1: a final score', () => {
    const state = position(
      [
        { rating: 21, production: { money: 7 }, played: { birds: 6 } },
        { production: { money: 10 }, stock: { heat: 23 } },
        { stock: { heat: 23 } },
      ],
      {
        milestones: { MAIRE: 0 },
        awards: { BANQUIER: 0, THERMALISTE: 1 },
        tiles: { E0: { type: 'CITY', owner: 0 }, D0: { type: 'FOREST', owner: 0 } },
      },
    );
    expect(scores(state)[0]).toBe(36);
    expect(scores(state, 'Récompenses')).toEqual([2, 10, 5]);
  });

  test.each(['big-asteroid', 'deimos-down'])('T2: %s stops at the temperature cap', (id) => {
    const state = playing(id, {}, { parameters: { temperature: 6 } });
    expect([state.parameters.temperature, me(state).rating]).toEqual([8, 21]);
  });

  test('T3: adjacency and last greeneries', () => {
    expect(findCell('A0')!.neighbours).toEqual(['A1', 'B0', 'B1']);
    expect(findCell('C1')!.neighbours).toEqual(['B0', 'B1', 'C0', 'C2', 'D1', 'D2']);
    const last = passAll(position([{ stock: { plant: 14 } }], { parameters: MAXED }));
    expect(offers(last).map(kindOf)).toEqual(['ActionPlanter', 'ActionPass']);
    const planted = moves(last, 'ActionPlanter', cell('E0'));
    expect([me(planted).stock.plant, me(planted).rating]).toEqual([8, 20]);
    expect(answerAll(moves(planted, 'ActionPlanter')).stage).toBe('over');
  });

  test.each([
    ['credicor', 8],
    ['phobolog', 6],
  ])('T4: %s pays with titanium', (corporation, titanium) => {
    const seat = {
      hand: ['phobos-space-haven'],
      played: { [corporation]: 0 },
      stock: { money: 1, titanium: 10, steel: 20 },
    };
    expect(mixes(moves(position([seat]), card('phobos-space-haven')))).toEqual([
      { megaCredit: 1, titanium },
      { megaCredit: 0, titanium: titanium + 1 },
    ]);
  });

  test('T5: CrediCor and Robinson Industries', () => {
    const back = (id, cost) =>
      me(moves(position([{ played: { credicor: 0 } }]), project(id))).stock.money - 100 + cost;
    expect([back('ASTEROID', 14), back('CITY', 25), back('FOREST', 23)]).toEqual([0, 4, 4]);
    const robinson = action('robinson-industries');
    expect(
      offers(moves(position([{ production: { money: 4, titanium: 1, plant: 2 } }]), robinson)).map(
        ({ description }) => description,
      ),
    ).toEqual(['Production +1 acier', 'Production +1 énergie', 'Production +1 chaleur']);
    expect(me(moves(position([{ production: { money: -1 } }]), robinson))).toMatchObject({
      production: { money: 0 },
      stock: { money: 96 },
    });
    expect(allows(position([{ stock: { money: 3 } }]), robinson)).toBe(false);
  });

  test('T6: two exchanges', () => {
    const id = 'sulphur-eating-bacteria';
    const sold = moves(
      position([{ played: { [id]: 5 } }]),
      action(id),
      ({ microbes }) => microbes === 3,
    );
    expect([me(sold).stock.money, resourcesOn(sold, id)]).toEqual([109, 2]);
    expect(me(playing('insulation', { production: { heat: 1 } })).production).toMatchObject({
      heat: 0,
      money: 1,
    });
  });
});

describe('rules that are often got wrong', () => {
  test('1: old energy becomes heat before production', () => {
    const state = passAll(
      position([{ stock: { energy: 3 }, production: { energy: 2, heat: 1, money: -2 } }]),
    );
    expect(me(state).stock).toMatchObject({ energy: 2, heat: 4, money: 118 });
  });

  test('2: the last generation is finished, production included, without waiting for Venus', () => {
    const state = moves(
      position([{}], { parameters: { ...MAXED, temperature: 6 } }),
      project('ASTEROID'),
    );
    expect(state.stage).toBe('actions');
    expect(passAll(state)).toMatchObject({
      stage: 'over',
      generation: 1,
      players: [{ stock: { money: 107 } }, {}],
    });
  });

  test('3: a greenery at 14% is placed and scored, without TR', () => {
    const state = moves(
      position([{}], { parameters: { oxygen: 14 } }),
      project('FOREST'),
      cell('G0'),
    );
    expect([me(state).rating, scores(state, 'Forêts')[0]]).toEqual([20, 1]);
  });

  test('4: track bonuses are not jumped over, and chain', () => {
    expect(
      me(playing('deimos-down', {}, { parameters: { temperature: -26 } })).production.heat,
    ).toBe(2);
    const state = answerAll(
      moves(position([{}], { parameters: { oxygen: 7, temperature: -2 } }), project('FOREST')),
    );
    expect([state.parameters, me(state).rating]).toEqual([
      { oxygen: 8, temperature: 0, oceans: 1, venus: 0 },
      23,
    ]);
    expect(me(playing('giant-solar-shade', {}, { parameters: { venus: 4 } })).hand).toHaveLength(1);
    expect(me(playing('giant-solar-shade', {}, { parameters: { venus: 12 } })).rating).toBe(24);
  });

  test('5: only ocean tiles pay, and they pay oceans too', () => {
    const state = moves(
      position([{}], { tiles: { E3: { type: 'OCEAN' } } }),
      project('AQUIFER'),
      cell('E4'),
    );
    expect(me(state).stock).toMatchObject({ money: 84, plant: 2 });
  });

  test('6 and 7: events leave no tags; a card counts itself in its effect, not in its requirement', () => {
    expect(
      me(playing('cartel', { played: { 'bribed-committee': 0, sponsors: 0 } })).production.money,
    ).toBe(2);
    expect(canPlay('fusion-power', { played: { 'power-plant': 0 } })).toBe(false);
    expect(
      canPlay('fusion-power', { played: { 'power-plant': 0, 'research-coordination': 0 } }),
    ).toBe(true);
    expect(canPlay('luxury-foods', { played: { sponsors: 0, 'research-coordination': 0 } })).toBe(
      false,
    );
  });

  test('8: production attacks are compulsory, and removals optional', () => {
    expect(canPlay('heat-trappers', {}, {}, { production: { heat: 1 } })).toBe(false);
    expect(me(playing('heat-trappers', { production: { heat: 2 } })).production.heat).toBe(0);
    const asked = moves(
      position([{ hand: ['asteroid'] }, { stock: { plant: 2 } }]),
      card('asteroid'),
    );
    expect(offers(asked).map(({ nbResources }) => nbResources)).toEqual([2, 1, 0]);
  });

  test('9: slack counts in steps', () => {
    const at = (temperature) =>
      canPlay('trees', { played: { inventrix: 0 } }, { parameters: { temperature } });
    expect([at(-8), at(-10)]).toEqual([true, false]);
    expect(
      canPlay('ishtar-mining', { played: { 'morning-star': 0 } }, { parameters: { venus: 4 } }),
    ).toBe(true);
    expect(
      canPlay('trees', { played: { 'morning-star': 0 } }, { parameters: { temperature: -6 } }),
    ).toBe(false);
  });

  test('10: metals never pay for standard projects, nor microbes and floaters from the wrong card', () => {
    expect(
      allows(position([{ stock: { money: 10, steel: 20, titanium: 20 } }]), project('POWER_PLANT')),
    ).toBe(false);
    const withCard = (id, played) => canPlay(id, { stock: { money: 0 }, played });
    expect([
      withCard('adapted-lichen', { tardigrades: 9 }),
      withCard('adapted-lichen', { psychrophiles: 5 }),
    ]).toEqual([false, true]);
    expect([
      withCard('corroder-suits', { 'local-shading': 9 }),
      withCard('corroder-suits', { dirigibles: 3 }),
    ]).toEqual([false, true]);
  });

  test('11: ending a one-action turn is not a pass', () => {
    const state = play(
      moves(position([{}]), project('POWER_PLANT'), 'ActionPass'),
      1,
      'ActionPass',
    );
    expect(state).toMatchObject({
      generation: 1,
      active: 0,
      players: [{ passed: false }, { passed: true }],
    });
  });

  test('12: no second place after a tie for first, or with two players', () => {
    const points = (...heats) =>
      scores(
        position(
          heats.map((heat) => ({ stock: { heat } })),
          { awards: { THERMALISTE: 0 } },
        ),
        'Récompenses',
      );
    expect([points(3, 3, 1), points(3, 1), points(3, 1, 1, 0)]).toEqual([
      [5, 5, 0],
      [5, 0],
      [5, 2, 2, 0],
    ]);
  });

  test('13: a city scores every greenery around it', () => {
    const tiles = {
      E0: { type: 'CITY', owner: 0 },
      D0: { type: 'FOREST', owner: 1 },
      E1: { type: 'FOREST', owner: 0 },
    };
    expect(scores(position([{}], { tiles }), 'Cités')).toEqual([2, 0]);
  });

  test('14: a city away from Mars counts for Mayor and Landlord, not for Tharsis production', () => {
    const state = playing('ganymede-colony', { played: { 'tharsis-republic': 0 } });
    const { objectivesPlayerNumbers, recompensesPlayerNumbers } = terraforming.view(state, 0);
    expect([
      objectivesPlayerNumbers!.MAIRE['seat-1'],
      recompensesPlayerNumbers!.PROPRIETAIRE['seat-1'],
    ]).toEqual([1, 1]);
    expect(me(state)).toMatchObject({ production: { money: 0 }, stock: { money: 83 } });
  });

  test('15: corporations and preludes have tags, and fire triggers', () => {
    let state = newGame(2);
    Object.assign(state.players[0], {
      corporations: ['saturn-systems'],
      preludes: ['galilean-mining', 'donation'],
    });
    Object.assign(state.players[1], {
      corporations: ['point-luna'],
      preludes: ['allied-bank', 'io-research-outpost'],
    });
    for (const seat of [0, 0, 0, 1, 1, 1]) state = play(state, seat, isAllowed);
    expect([me(state).production.money, state.players[1].hand.length]).toEqual([3, 3]);
  });

  test('16: Pets and Protected Habitats are out of reach', () => {
    const hunts = (played) =>
      allows(position([{ played: { predators: 1 } }, { played }]), action('predators'));
    expect([
      hunts({ fish: 1 }),
      hunts({ pets: 1 }),
      hunts({ fish: 1, 'protected-habitats': 0 }),
    ]).toEqual([true, false, false]);
    expect(
      playing('asteroid', {}, {}, { stock: { plant: 5 }, played: { 'protected-habitats': 0 } })
        .players[1].stock.plant,
    ).toBe(5);
  });

  test('17: CrediCor looks at the printed price', () => {
    expect(
      me(playing('ganymede-colony', { played: { credicor: 0, 'earth-catapult': 0 } })).stock.money,
    ).toBe(100 - 18 + 4);
  });
});

describe('cards with a rule of their own', () => {
  test('Immigrant City counts its own city first', () => {
    const from = (money, played?) =>
      canPlay('immigrant-city', { production: { money, energy: 1 }, played });
    expect([from(-4), from(-5), from(-5, { 'tharsis-republic': 0 })]).toEqual([true, false, true]);
    expect(
      me(playing('immigrant-city', { production: { money: -4, energy: 1 } })).production.money,
    ).toBe(-5);
  });

  test.each(['viral-enhancers', 'manutech'])('Moss is paid with the plant from %s', (id) => {
    const table = { parameters: { oceans: 3 } };
    expect(canPlay('moss', {}, table)).toBe(false);
    expect(me(playing('moss', { played: { [id]: 0 } }, table)).stock.plant).toBe(0);
  });

  test('Energy Tapping takes back its own step when nobody else has one', () => {
    expect(me(playing('energy-tapping')).production.energy).toBe(0);
  });

  test('Land Claim closes a cell to opponents only', () => {
    const claimed = moves(position([{ hand: ['land-claim'] }]), card('land-claim'), cell('E1'));
    expect(me(claimed).stock.plant).toBe(0);
    expect(offers(moves(claimed, project('CITY'))).map(cellIdOf)).toContain('E1');
    expect(
      offers(play(moves(claimed, 'ActionPass'), 1, project('CITY')), 1).map(cellIdOf),
    ).not.toContain('E1');
  });

  test('Robotic Workforce repeats a mine’s metal, and needs a production that can be repeated', () => {
    const mined = moves(
      position([{ hand: ['mining-rights', 'robotic-workforce'] }]),
      card('mining-rights'),
      cell('H5'),
    );
    expect(me(answerAll(moves(mined, card('robotic-workforce')))).production.titanium).toBe(2);
    expect(canPlay('robotic-workforce', { played: { 'ghg-factories': 0 } })).toBe(false);
  });

  test('Stratospheric Birds keeps one floater out of its price', () => {
    const birds = (money) =>
      canPlay(
        'stratospheric-birds',
        { stock: { money }, played: { dirigibles: 4 } },
        { parameters: { venus: 12 } },
      );
    expect([birds(2), birds(3)]).toEqual([false, true]);
  });

  test('Flooding reaches only a neighbour of its ocean, and Hired Raiders keeps what it takes', () => {
    const asked = moves(
      position([{ hand: ['flooding'] }], { tiles: { A0: { type: 'CITY', owner: 1 } } }),
      card('flooding'),
    );
    expect([phase(moves(asked, cell('A1'))), phase(moves(asked, cell('I4')))]).toEqual([
      'REDUCE_ANY',
      'MAIN',
    ]);
    expect(playing('hired-raiders').players.map(({ stock }) => stock.money)).toEqual([102, 97]);
  });

  test('Indentured Workers helps the next card only', () => {
    const state = moves(
      position([{ hand: ['indentured-workers', 'soletta', 'sponsors'] }, { passed: true }]),
      card('indentured-workers'),
      card('soletta'),
      card('sponsors'),
    );
    expect(me(state).stock.money).toBe(100 - 27 - 6);
  });

  test('heat pays for Helion, and floaters heat for Stormcraft', () => {
    const helion = moves(
      position([{ played: { helion: 0 }, stock: { money: 9, heat: 3 } }]),
      project('POWER_PLANT'),
    );
    expect(mixes(helion)).toEqual([
      { megaCredit: 9, heat: 2 },
      { megaCredit: 8, heat: 3 },
    ]);
    const heated = answerAll(
      moves(position([{ played: { stormcraft: 2 }, stock: { heat: 4 } }]), 'ActionChauffer'),
    );
    expect([
      heated.parameters.temperature,
      me(heated).stock.heat,
      resourcesOn(heated, 'stormcraft'),
    ]).toEqual([-28, 0, 0]);
  });

  test('Helion cannot pay for Local Heat Trapping with the heat that it traps', () => {
    const withHeat = (heat) =>
      canPlay('local-heat-trapping', { played: { helion: 0 }, stock: { money: 0, heat } });
    expect([withHeat(5), withHeat(6)]).toEqual([false, true]);
  });

  test.each([
    ['decomposers', 'advanced-ecosystems', 3],
    ['ecological-zone', 'advanced-ecosystems', 2],
    ['arklight', 'adapted-lichen', 1],
    ['venusian-animals', 'research', 2],
    ['olympus-conference', 'research', 2],
    ['pets', 'ganymede-colony', 1],
    ['herbivores', 'protected-valley', 1],
  ])('%s reacts to %s with %i resources', (holder, id, count) => {
    const played = { [holder]: 0, lichen: 0, fish: 0, worms: 0 };
    expect(resourcesOn(playing(id, { played }), holder)).toBe(count);
  });

  test('an ocean on a metal bonus serves its builder’s cards and those of an opponent', () => {
    const start = position([
      { played: { 'mining-guild': 0, 'standard-technology': 0 } },
      { played: { 'lakefront-resorts': 0, 'arctic-algae': 0, 'standard-technology': 0 } },
    ]);
    expect(moves(start, project('AQUIFER'), cell('A1')).players).toMatchObject([
      { stock: { money: 85, steel: 2 }, production: { steel: 1 } },
      { stock: { money: 100, plant: 2 }, production: { money: 1 } },
    ]);
  });

  test('Viron repeats a used action, and Search For Life needs a microbe', () => {
    const id = 'search-for-life';
    const start = position([{ played: { viron: 0, [id]: 0 } }], { deck: ['worms', 'mine'] });
    expect(allows(start, action('viron'))).toBe(false);
    const once = moves(start, action(id));
    const twice = answerAll(moves(once, action('viron')));
    expect([resourcesOn(once, id), resourcesOn(twice, id), me(twice).stock.money]).toEqual([
      0, 1, 98,
    ]);
  });

  test('a prelude that cannot be played gives 15 M€', () => {
    let state = newGame(2);
    Object.assign(me(state), {
      corporations: ['terralabs'],
      preludes: ['business-empire', 'biolab'],
    });
    state = moves(state, isAllowed, isAllowed);
    state = play(state, 0, 'EndDraftAction', { keptCardIds: me(state).drafted });
    for (const seat of [1, 1, 1])
      state = play(
        state,
        seat,
        isAllowed,
        state.players[1].choosing === 'PRELUDE'
          ? { preludes: state.players[1].preludes.slice(2) }
          : {},
      );
    expect(me(answerAll(state))).toMatchObject({
      stock: { money: 14 - 10 + 15 },
      production: { money: 0 },
    });
  });

  test('Pristar is paid for a generation without TR', () => {
    const start = position([{ played: { pristar: 0 } }]);
    expect([
      resourcesOn(passAll(start), 'pristar'),
      resourcesOn(passAll(moves(start, project('ASTEROID'))), 'pristar'),
    ]).toEqual([1, 0]);
  });

  test.each([
    ['optimal-aerobraking', 'water-to-venus', 3],
    ['media-group', 'mineral-deposit', 3],
    ['interplanetary-cinematics', 'mineral-deposit', 2],
    ['vitor', 'dust-seals', 3],
    ['vitor', 'bribed-committee', 0],
    ['aphrodite', 'giant-solar-shade', 6],
    ['rover-construction', 'ganymede-colony', 2],
    ['teractor', 'sponsors', 3],
    ['venus-waystation', 'corroder-suits', 2],
  ])('%s makes %s %i M€ better', (helper, id, saving) => {
    expect(
      me(playing(id, { played: { [helper]: 0 } })).stock.money - me(playing(id)).stock.money,
    ).toBe(saving);
  });

  test('cards score their resources, tags and neighbours', () => {
    const tiles = {
      D3: { type: 'CAPITAL', owner: 0, card: 'capital' },
      E3: { type: 'OCEAN' },
      E4: { type: 'OCEAN' },
    };
    const played = {
      capital: 0,
      'search-for-life': 2,
      ants: 5,
      'ganymede-colony': 0,
      'research-coordination': 0,
      'bribed-committee': 0,
    };
    expect(scores(position([{ played }], { tiles }), 'Cartes')[0]).toBe(2 + 3 + 2 + 1 - 2);
  });
});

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
    const name = cardName(offers(seen)[0].cardId);
    const paying = moves(seen, 'ActionBuyCard');
    expect([phase(paying), offers(paying).some(({ cancel }) => cancel)]).toEqual([
      'COST_REDUCTION',
      false,
    ]);
    expect(JSON.stringify(journalFor(paying, 'seat-1'))).toContain(name);
    expect(JSON.stringify(journalFor(paying, 'seat-2'))).not.toContain(name);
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
