import { describe, expect, test } from 'vitest';
import { advance } from '../../../simulator/games/terraforming/generation';
import { createText, FRENCH } from '../../../src/catalogue/language/text';
import { sum } from '../../../src/catalogue/lists';
import { PROJECTS } from '../../../src/catalogue/terraforming/cards';
import { CORPORATIONS } from '../../../src/catalogue/terraforming/corporations';
import { describeCard } from '../../../src/catalogue/terraforming/describe';
import { cellsOf } from '../../../src/catalogue/terraforming/maps';
import { messages } from '../../../src/catalogue/terraforming/messages/fr';
import { PRELUDES } from '../../../src/catalogue/terraforming/preludes';
import { BASE } from '../../../src/catalogue/terraforming/projects/base';
import { COLONIES } from '../../../src/catalogue/terraforming/projects/colonies';
import { CORPORATE_ERA } from '../../../src/catalogue/terraforming/projects/corporateEra';
import { PRELUDE_BOX } from '../../../src/catalogue/terraforming/projects/preludeBox';
import { VENUS_NEXT } from '../../../src/catalogue/terraforming/projects/venusNext';
import { RESOURCES } from '../../../src/catalogue/terraforming/vocabulary';
import { cardName } from '../../../src/catalogue/terraforming/words';
import { action, allows, answerAll, card, me, moves, newGame, position } from './support';

const french = createText<typeof messages>(messages, FRENCH);
const CELLS = cellsOf('tharsis');
const ALL = [...PROJECTS, ...CORPORATIONS, ...PRELUDES];

describe('the catalogue', () => {
  test.each([
    ['base', BASE, 137, 1837, [80, 33, 24]],
    ['Corporate Era', CORPORATE_ERA, 71, 669, [32, 26, 13]],
    ['Venus Next', VENUS_NEXT, 49, 590, [23, 19, 7]],
    ['Prelude', PRELUDE_BOX, 7, 59, [5, 1, 1]],
    ['Colonies', COLONIES, 2, 48, [1, 1, 0]],
  ])('%s matches its checksums', (_box, cards, count, costs, colours) => {
    expect([cards.length, sum(cards.map(({ cost }) => cost))]).toEqual([count, costs]);
    expect(
      ['green', 'blue', 'event'].map((kind) => cards.filter((one) => one.kind === kind).length),
    ).toEqual(colours);
  });

  test('has 266 projects, 29 corporations and 35 preludes, each with its own id and name', () => {
    expect([PROJECTS.length, CORPORATIONS.length, PRELUDES.length]).toEqual([266, 29, 35]);
    expect(new Set(ALL.map(({ id }) => id)).size).toBe(330);
    expect(new Set(ALL.map(({ id }) => cardName(french, id))).size).toBe(330);
    expect(PROJECTS.filter(({ requires }) => requires)).toHaveLength(101);
    expect(PROJECTS.filter(({ points }) => points)).toHaveLength(106 + COLONIES.length);
  });

  test('Tharsis has 61 cells, 12 of them for oceans', () => {
    expect([CELLS.length, CELLS.filter(({ terrain }) => terrain === 'ocean').length]).toEqual([
      61, 12,
    ]);
  });

  test('every card that does something says so', () => {
    for (const one of ALL) {
      expect(describeCard(french, one)).not.toMatch(/undefined|NaN|object/);
      if (typeof one.points !== 'number') expect(describeCard(french, one), one.id).not.toBe('');
    }
  });

  test.each([
    ['domed-crater', 'Production −1 énergie, +3 M€. Gagnez 3 plantes. Placez une cité.'],
    ['ice-asteroid', 'Placez 2 océans.'],
    [
      'regolith-eaters',
      'Action : ajoutez 1 microbe ici OU payez 2 microbes d’ici, +1 cran d’oxygène.',
    ],
    ['worms', 'Production +1 plante pour 2 badges Microbe à vous. Le badge de cette carte compte.'],
    ['miranda-resort', 'Production +1 M€ par badge Terre à vous.'],
    ['venus-waystation', 'Vos cartes coûtent 2 M€ de moins par badge Vénus qu’elles portent.'],
    [
      'valley-trust',
      'Première action : piochez 3 préludes et jouez-en 1. Vos cartes coûtent 2 M€ de moins par badge Science qu’elles portent.',
    ],
    ['earth-catapult', 'Vos cartes coûtent 2 M€ de moins.'],
    ['equatorial-magnetizer', 'Action : production −1 énergie, puis +1 NT.'],
    [
      'heat-trappers',
      'Un joueur, vous à défaut, doit perdre 2 chaleurs de production. Production +1 énergie.',
    ],
    ['virus', 'Retirez jusqu’à 2 animaux d’une même carte ou 5 plantes à un joueur.'],
    [
      'eccentric-sponsor',
      'Jouez une carte de votre main pour 25 M€ de moins. Sans carte jouable : défaussé pour 15 M€.',
    ],
    [
      'lava-tube-settlement',
      'Production −1 énergie, +2 M€. Placez une cité sur un volcan, même à côté d’une autre (sur Hellas : règle habituelle).',
    ],
  ])('%s reads as it should', (id, text) => {
    expect(
      describeCard(
        french,
        ALL.find((one) => one.id === id)!,
      ),
    ).toBe(text);
  });
});

const TAGS = 7;
const each = (count) => Object.fromEntries(RESOURCES.map((resource) => [resource, count]));
const TILES = {
  C1: { type: 'CITY', owner: 1 },
  C3: { type: 'CITY', owner: 1 },
  H1: { type: 'FOREST', owner: 0 },
};

/** A position in which any card can be played, and nothing reacts to it. */
function plenty({ id, requires = {} }) {
  const others = (cards) =>
    Object.fromEntries(Object.entries(cards).filter(([other]) => other !== id));
  const state = position(
    [
      {
        hand: [id, id === 'lichen' ? 'moss' : 'lichen'],
        rating: 30,
        stock: { ...each(20), money: 100 },
        production: each(5),
        played: others({
          'titan-shuttles': 5,
          'local-shading': 5,
          tardigrades: 5,
          fish: 5,
          mine: 0,
          'titanium-mine': 0,
        }),
      },
      { stock: each(20), production: each(5), played: others({ birds: 2, 'venusian-insects': 2 }) },
    ],
    {
      tiles: { ...TILES },
      parameters: { temperature: -16, oxygen: 2, ...requires.min, ...requires.max },
    },
  );
  for (const tag of [
    'building',
    'space',
    'science',
    'power',
    'earth',
    'jovian',
    'venus',
    'plant',
    'microbe',
    'animal',
  ])
    me(state).tags[tag] = TAGS;
  return state;
}

const fixed = (effects, kind) => effects.filter((effect) => effect.kind === kind);
const holdings = ({ players, parameters, tiles, claims, discards }) =>
  JSON.stringify([
    players.map(({ played, ...player }) => [player, played.map(({ resources }) => resources)]),
    parameters,
    tiles,
    claims,
    discards,
  ]);

/** Checks a card's plain figures against the change of state. Cell bonuses can only add to a stock. */
function expectEffects(before, after, { id, tags, effects = [], triggers }, paid) {
  const has = (...kinds) => effects.some(({ kind }) => kinds.includes(kind));
  const counted = (amount = 0) => {
    if (typeof amount === 'number') return amount;
    const things = Array.isArray(amount.per)
      ? sum(amount.per.map((tag) => TAGS + tags.filter((own) => own === tag).length))
      : { cities: 2, marsCities: 2, events: 0, opponentsSpace: 0 }[amount.per];
    return Math.floor(things / amount.every) * amount.each;
  };
  const change = (read) => read(after) - read(before);
  const isPlain =
    !has('either', 'ifTags', 'exchange', 'copyProduction', 'mineProduction', 'playCard') &&
    !triggers;

  for (const resource of isPlain ? RESOURCES : []) {
    const produced = sum(
      fixed(effects, 'production').map((effect) => counted(effect.change[resource])),
    );
    expect(
      change((state) => me(state).production[resource]),
      `${resource} production`,
    ).toBe(produced);
    const gained =
      sum(fixed(effects, 'gain').map(({ goods }) => counted(goods[resource]))) -
      sum(
        fixed(effects, 'pay').map((effect) => (effect.resource === resource ? effect.count : 0)),
      ) -
      (resource === 'money' ? paid : 0);
    const stock = expect(
      change((state) => me(state).stock[resource]),
      resource,
    );
    if (
      has('place') ||
      after.parameters.oceans > before.parameters.oceans ||
      effects.some(({ steals }) => steals)
    )
      stock.toBeGreaterThanOrEqual(gained);
    else stock.toBe(gained);
  }
  const steps = (track) =>
    sum(
      fixed(effects, 'raise').map((effect) => (effect.track === track ? counted(effect.steps) : 0)),
    );
  const placed = (type) => fixed(effects, 'place').filter(({ tile }) => tile === type).length;
  if (isPlain) {
    const raised = {
      temperature: steps('temperature'),
      oxygen: steps('oxygen') + placed('FOREST'),
      oceans: placed('OCEAN'),
      venus: steps('venus'),
    };
    expect(change((state) => state.parameters.temperature)).toBe(2 * raised.temperature);
    expect(change((state) => state.parameters.oxygen)).toBe(raised.oxygen);
    expect(change((state) => state.parameters.oceans)).toBe(raised.oceans);
    expect(change((state) => state.parameters.venus)).toBe(2 * raised.venus);
    expect(change((state) => me(state).rating)).toBe(steps('rating') + sum(Object.values(raised)));
  }
  expect(
    Object.values(after.tiles)
      .filter((tile) => tile.card === id)
      .map(({ type }) => type),
  ).toEqual(fixed(effects, 'place').map(({ tile }) => tile));
  expect(id in after.colonies).toBe(has('colony'));
  for (const { resource, count } of fixed(effects, 'cutProduction'))
    expect(change((state) => state.players[1].production[resource])).toBe(-count);
  for (const { goods } of fixed(effects, 'remove').filter(
    ({ goods }) => goods.plant && !goods.animal,
  )) {
    expect(change((state) => state.players[1].stock.plant)).toBe(-goods.plant);
  }
  const drawn = sum(
    effects.map(({ kind, count, keep }) =>
      kind === 'draw' || kind === 'dig' ? count : (keep ?? 0),
    ),
  );
  const newCards = me(after).hand.filter((held) => !me(before).hand.includes(held));
  if (drawn && !has('place')) expect(newCards).toHaveLength(drawn);
  const stored = sum(
    [...fixed(effects, 'addHere'), ...fixed(effects, 'addToCard')].map(({ count }) =>
      counted(count),
    ),
  );
  if (isPlain) expect(me(after).resourcesStored).toBe(stored);
}

function expectWorkingAction(state, { id }) {
  const ready = structuredClone(state);
  Object.assign(ready, { active: 0, actionsTaken: 0 });
  me(ready).hasRaisedRating = true;
  Object.assign(me(ready).played.find((other) => other.id === 'tardigrades') ?? {}, {
    used: id === 'viron',
  });
  const after = answerAll(moves(ready, action(id)));
  expect(holdings(after)).not.toBe(holdings(ready));
  expect(allows(after, action(id))).toBe(false);
}

describe('playing', () => {
  test.each(PROJECTS)('the project $id does what it shows', (project) => {
    const before = plenty(project);
    const after = answerAll(moves(before, card(project.id)));
    expect(me(after).played.at(-1).id).toBe(project.id);
    expect(me(after).hand).not.toContain(project.id);
    expectEffects(before, after, project, project.cost);
    if (project.action) expectWorkingAction(after, project);
  });

  test.each(PROJECTS.filter(({ requires }) => requires))(
    '$id is refused short of its requirement',
    ({ id, requires }) => {
      const parameters = Object.fromEntries([
        ...Object.entries(requires.min ?? {}).map(([name, value]) => [name, value - 1]),
        ...Object.entries(requires.max ?? {}).map(([name, value]) => [name, value + 1]),
      ]);
      expect(() => moves(position([{ hand: [id] }], { parameters }), card(id))).toThrow(
        /Condition/,
      );
    },
  );

  test.each(PRELUDES)('the prelude $id does what it shows', (prelude) => {
    const before = plenty({ id: 'sponsors' });
    const started = structuredClone(before);
    me(started).preludes = [prelude.id];
    started.tasks = [{ seat: 0, step: { kind: 'playPreludes' } }];
    advance(started);
    const after = answerAll(started);
    expect(me(after).played.map(({ id }) => id)).toContain(prelude.id);
    expect(me(after).hand.includes('sponsors')).toBe(
      fixed(prelude.effects, 'playCard').length === 0,
    );
    expect(after.actionsTaken).toBe(0);
    expectEffects(before, after, prelude, 0);
  });

  test.each(CORPORATIONS)('the corporation $id starts as it shows', (corporation) => {
    const { id, cost, effects = [], firstAction, always } = corporation;
    const state = newGame(2);
    state.first = 0;
    state.players.forEach((player, seat) =>
      Object.assign(player, {
        choosing: undefined,
        preludes: [],
        corporations: [seat ? 'credicor' : id],
        hand: player.drafted.splice(0, 2),
      }),
    );
    advance(state);
    const { stock, production, rating } = me(state);
    expect(stock.money).toBe(cost - 2 * (always?.cardPrice ?? 3));
    expect(rating).toBe(20 + (fixed(effects, 'raise')[0]?.steps ?? 0));
    expect(production).toMatchObject(fixed(effects, 'production')[0]?.change ?? {});
    expect(stock).toMatchObject(fixed(effects, 'gain')[0]?.goods ?? {});
    expect(state.actionsTaken).toBe(firstAction ? 1 : 0);
    expect(answerAll(state).stage).toBe('actions');
    if (corporation.action)
      expectWorkingAction(position([{ played: { [id]: 0, tardigrades: 0 } }]), corporation);
  });
});
