import { describe, expect, test } from 'vitest';
import {
  acting,
  completed,
  endTurn,
  figures,
  offer,
  offered,
  play,
  politics,
  rowWith,
} from './support';

const rich = { stock: { bronze: 12 }, blueBank: 4, idleWorkers: 3 };

describe('taking a card', () => {
  test('a wonder costs one more action for each that is completed, ruins included', () => {
    const row = rowWith({ 5: 'taj-mahal', 6: 'great-wall' });
    const wonders = [{ card: 'colossus' }, { card: 'pyramids', isRuin: true }];
    const cost = (game, slot) => offer(game, 'take', { slot }).price!.civilActions;
    expect(cost(acting({ wonders }, { row }), 6)).toBe(4);
    expect(cost(acting({ wonders, leader: 'michelangelo' }, { row }), 6)).toBe(2);
    const mourning = acting(
      { wonders: completed('colossus'), leader: 'moses', civilHand: ['leonardo'] },
      { row },
    );
    expect([cost(mourning, 5), cost(play(mourning, 'lead'), 5)]).toEqual([3, 1]);
  });

  test.each([
    ['iron', { civilHand: ['iron'] }, 'reason.known'],
    ['iron', { workers: { iron: 0 } }, 'reason.known'],
    ['leonardo', { leaderLevels: [1] }, 'reason.leaderOfAge'],
    ['great-wall', { site: { card: 'colossus', built: 0 } }, 'reason.site'],
    ['iron', { civilHand: Array(4).fill('stockpile') }, 'reason.fullHand'],
    ['great-wall', { civilHand: Array(4).fill('stockpile') }, undefined],
    [
      'iron',
      { civilHand: Array(4).fill('stockpile'), wonders: completed('library-of-alexandria') },
      undefined,
    ],
  ])('%s with %j', (card, own, reason) => {
    expect(
      offer(acting(own, { row: rowWith({ 0: card }) }), 'take', { slot: 0 }).phrases!.reason?.key,
    ).toBe(reason);
  });

  test('an action card waits a turn, but a copy already in hand does not', () => {
    const taken = play(acting({ civilHand: ['stockpile'] }, { row: rowWith({}) }), 'take', {
      slot: 0,
    });
    expect(offer(play(taken, 'playCard'), 'playCard')).toMatchObject({ ok: false });
  });

  test('Aristotle gains for a government, and not for an action card', () => {
    const game = acting({ leader: 'aristotle' }, { row: rowWith({ 0: 'monarchy' }) });
    expect([0, 1].map((slot) => figures(play(game, 'take', { slot })).science)).toEqual([1, 0]);
  });
});

describe('building', () => {
  test.each([
    ['philosophy', 'alchemy', [], 3],
    ['philosophy', 'alchemy', ['masonry'], 2],
    ['alchemy', 'scientific-method', [], 2],
    ['alchemy', 'scientific-method', ['masonry'], 2],
    ['alchemy', 'scientific-method', ['architecture'], 1],
  ])('%s to %s with %j costs %i', (from, card, specials, resources) => {
    const game = acting({ ...rich, specials, workers: { [from]: 1, [card]: 0 } });
    expect(offer(game, 'upgrade', { from, card }).price).toEqual({ civilActions: 1, resources });
  });

  test('an action card’s discount comes after the difference', () => {
    const game = acting({
      ...rich,
      specials: ['engineering'],
      workers: { computers: 0 },
      civilHand: ['efficient-upgrade-iii'],
    });
    expect(offer(game, 'upgrade', { via: 'efficient-upgrade-iii' })).toMatchObject({
      name: 'Améliorer Philosophie en Ordinateurs, avec Amélioration efficace\u00a0III',
      price: { civilActions: 1, resources: 1 },
      changes: { civilActions: -1, resources: -1, scienceRate: 4 },
    });
  });

  test('the urban limit is for each kind, all levels together', () => {
    const game = acting({
      ...rich,
      workers: { philosophy: 1, alchemy: 1, religion: 1, bronze: 5 },
    });
    const open = offered(game, 'build').filter(({ ok }) => ok !== false);
    expect(open.map(({ move }) => move!.card)).toEqual([
      'agriculture',
      'bronze',
      'religion',
      'warriors',
    ]);
    expect(offer(game, 'upgrade').ok).toBeUndefined();
  });

  test('a gain cannot pay for the action that earns it', () => {
    const game = acting({
      stock: { agriculture: 1 },
      science: 3,
      leader: 'leonardo',
      civilHand: ['frugality-i', 'breakthrough-i', 'iron'],
    });
    expect(offered(game, 'playCard').map(({ reason }) => reason)).toEqual([
      'Il manque 1 de nourriture',
      'Il manque 2 de science',
    ]);
  });

  test('Patriotism is one pool, and its action is spent first', () => {
    let game = play(
      acting({ ...rich, workers: { swordsmen: 0 }, civilHand: ['patriotism-i'] }),
      'playCard',
    );
    for (const left of [11, 8]) {
      game = play(game, 'build', { card: 'swordsmen' });
      expect(figures(game).resources).toBe(left);
    }
    expect(figures(game)).toMatchObject({ militaryActions: 1, militaryTotal: 2 });
    expect(endTurn(game).players[0].militaryHand).toHaveLength(1);
  });

  test('Homer pays for one resource a turn', () => {
    const game = acting({ ...rich, leader: 'homer' });
    expect(offer(game, 'build', { card: 'warriors' }).price).toEqual({
      militaryActions: 1,
      unitResources: 1,
      resources: 1,
    });
    expect(
      offer(play(game, 'build', { card: 'warriors' }), 'build', { card: 'warriors' }).price,
    ).toEqual({ militaryActions: 1, resources: 2 });
  });

  test('Barbarossa grows and recruits for one military action', () => {
    const game = acting({
      leader: 'barbarossa',
      idleWorkers: 0,
      stock: { agriculture: 1, bronze: 1 },
      blueBank: 14,
    });
    expect(figures(play(game, 'enlist', { via: 'barbarossa' }))).toMatchObject({
      strength: 2,
      yellowBank: 17,
      food: 0,
      resources: 0,
      civilActions: 4,
      militaryActions: 1,
    });
  });

  test('Bach turns a lab into a theater, once a turn', () => {
    const game = play(
      acting({ ...rich, leader: 'bach', workers: { philosophy: 2, opera: 0 } }),
      'upgrade',
      { via: 'bach' },
    );
    expect(figures(game)).toMatchObject({ resources: 7, cultureRate: 4, scienceRate: 1 });
    expect(offered(game, 'upgrade', { via: 'bach' })).toEqual([]);
  });

  test('Masonry builds two stages for an action, and a card only one', () => {
    const game = acting({
      ...rich,
      specials: ['masonry'],
      site: { card: 'pyramids', built: 0 },
      civilHand: ['engineering-genius-a'],
    });
    const costs = (fields) => offered(game, 'stage', fields).map(({ price }) => price!.resources);
    expect([costs({}), costs({ via: 'engineering-genius-a' })]).toEqual([[3, 5], [1]]);
  });
});

describe('governments and leaders', () => {
  const monarchist = { science: 8, civilHand: ['monarchy'] };

  test('Monarchy in peace, by revolution, and under Robespierre', () => {
    expect(figures(play(acting(monarchist), 'develop'))).toMatchObject({
      science: 0,
      civilActions: 4,
      militaryActions: 3,
    });
    expect(figures(play(acting(monarchist), 'revolt'))).toMatchObject({
      science: 6,
      civilActions: 0,
      militaryActions: 3,
    });
    expect(figures(play(acting({ ...monarchist, leader: 'robespierre' }), 'revolt'))).toMatchObject(
      { science: 6, civilActions: 5, militaryActions: 0, culture: 3 },
    );
  });

  test('a revolution needs every action, and Newton leaves one', () => {
    expect(offer(acting({ ...monarchist, actions: { civilActions: 3 } }), 'revolt').ok).toBe(false);
    expect(figures(play(acting({ ...monarchist, leader: 'newton' }), 'revolt')).civilActions).toBe(
      1,
    );
  });

  test('Breakthrough’s own action does not block a revolution', () => {
    const game = acting({ science: 2, civilHand: ['monarchy', 'breakthrough-i'] });
    expect(figures(play(game, 'revolt', { via: 'breakthrough-i' }))).toMatchObject({
      science: 2,
      civilActions: 0,
      civilTotal: 5,
    });
  });

  test('a new leader gives the action back, and a lost action is a spent one', () => {
    const game = acting({
      leader: 'caesar',
      civilHand: ['leonardo'],
      actions: { militaryActions: 2 },
    });
    expect(figures(play(game, 'lead'))).toMatchObject({
      civilActions: 4,
      militaryActions: 2,
      militaryTotal: 2,
    });
  });

  test('Homer may stay under a wonder instead', () => {
    const game = acting({
      leader: 'homer',
      civilHand: ['leonardo'],
      wonders: completed('colossus'),
    });
    expect(figures(play(game, 'lead', { wonder: 'colossus' }))).toMatchObject({
      civilActions: 3,
      happiness: 1,
    });
  });

  test('Hammurabi trades one military action a turn', () => {
    const game = play(acting({ leader: 'hammurabi' }), 'use');
    expect(figures(game)).toMatchObject({ civilActions: 5, militaryActions: 1 });
    expect(offer(game, 'use').ok).toBe(false);
  });

  test('of two special technologies of a kind, the higher stays', () => {
    const game = acting({ science: 9, specials: ['justice-system'], civilHand: ['code-of-laws'] });
    expect(play(game, 'develop').players[0]).toMatchObject({
      specials: ['justice-system'],
      blueBank: 19,
    });
  });
});

describe('ratings', () => {
  const rated = (own) => figures(politics([own]));

  test.each([
    [0, 19],
    [1, 29],
    [2, 37],
    [3, 42],
  ])('Conquistadors with %i air units make %i', (air, strength) => {
    const workers = { warriors: 1, swordsmen: 1, knights: 4, 'air-forces': air };
    expect(rated({ tactic: 'conquistadors', workers }).strength).toBe(strength);
  });

  test('Genghis Khan puts infantry on horseback', () => {
    const horde = { tactic: 'heavy-cavalry', workers: { warriors: 2, knights: 1 } };
    expect([rated({ ...horde, leader: 'genghis-khan' }).strength, rated(horde).strength]).toEqual([
      8, 4,
    ]);
  });

  test('St. Peter’s adds a face to each other source, and Michelangelo counts them all', () => {
    const own = {
      leader: 'michelangelo',
      wonders: completed('st-peters-basilica', 'hanging-gardens'),
      workers: { theology: 2 },
    };
    expect(rated(own)).toMatchObject({ happiness: 8, cultureRate: 15 });
  });

  test('a card with no worker is not the best of its kind, and Chaplin doubles one theater', () => {
    expect(rated({ leader: 'newton', workers: { alchemy: 1, computers: 0 } }).scienceRate).toBe(4);
    expect(rated({ leader: 'chaplin', workers: { opera: 2, movies: 0 } }).cultureRate).toBe(9);
  });

  test.each([
    ['alexander', { strength: 9 }],
    ['joan-of-arc', { strength: 8, cultureRate: 7 }],
    ['napoleon', { strength: 10, militaryTotal: 4 }],
    ['shakespeare', { cultureRate: 8, happiness: 5 }],
    ['cook', { cultureRate: 8 }],
    ['meier', { cultureRate: 8, scienceRate: 3 }],
    [undefined, { strength: 6, cultureRate: 6, scienceRate: 5, happiness: 4 }],
  ])('the same city under %s', (leader, expected) => {
    const workers = {
      warriors: 2,
      knights: 1,
      theology: 1,
      drama: 2,
      'printing-press': 1,
      'scientific-method': 1,
    };
    expect(rated({ leader, workers, colonies: ['strategic-territory-i'] })).toMatchObject(expected);
  });

  test.each([
    ['hollywood', 'chaplin', 30],
    ['internet', 'chaplin', 28],
    ['hollywood', 'einstein', 22],
    ['internet', 'einstein', 27],
    ['fast-food-chains', 'einstein', 14],
    ['first-space-flight', 'einstein', 9],
  ])('%s under %s scores %i', (card, leader, culture) => {
    const built = { hollywood: 2, internet: 4 }[card] ?? 3;
    const game = acting({
      ...rich,
      leader,
      site: { card, built },
      workers: { philosophy: 0, movies: 2, multimedia: 1, computers: 2 },
    });
    expect(figures(play(game, 'stage')).culture).toBe(culture);
  });
});
