import { describe, expect, test } from 'vitest';
import { throughTheAges } from '../../../simulator/games/throughTheAges/rules';
import {
  awaited,
  completed,
  endTurn,
  figures,
  logOf,
  offer,
  offered,
  play,
  politics,
  revealing,
  strong,
} from './support';

const phaseOf = (game) => throughTheAges.view(game, null).state;
const all = (game, figure) => game.players.map((_player, seat) => figures(game, seat)[figure]);
const attacking = (card, own, rival) =>
  play(politics([{ ...own, militaryHand: [card] }, rival]), 'attack');

describe('aggressions', () => {
  test('need more strength, and twice the actions against Gandhi', () => {
    const against = (rival) =>
      offer(politics([strong(3, { militaryHand: ['plunder-i'] }), rival]), 'attack');
    expect(against(strong(3)).reason).toBe('Il faut être plus fort\u00a0: 3 contre 3');
    expect(against({ leader: 'gandhi' }).price).toEqual({ militaryActions: 2 });
  });

  test('a defence is limited to the total of military actions', () => {
    const saved = attacking(
      'spy',
      strong(12),
      strong(7, { science: 9, militaryHand: ['military-bonus-ii', 'rats', 'foray'] }),
    );
    expect(offered(saved, 'defend').map(({ move }) => move)).toEqual([
      { kind: 'defend', cards: ['military-bonus-ii'], discards: 1 },
    ]);
    const after = play(play(saved, 'defend'), 'discard', {}, { cardIds: ['rats'] });
    expect(after.players[1]).toMatchObject({
      science: 9,
      militaryHand: ['foray'],
      actions: { militaryActions: 2 },
    });

    const lost = attacking(
      'spy',
      strong(12),
      strong(7, { science: 9, militaryHand: ['military-bonus-i', 'rats', 'foray'] }),
    );
    expect([phaseOf(lost), all(lost, 'science')]).toEqual(['ACTIONS', [5, 4]]);
  });

  test.each([[[]], [['masonry']]])('a raid pays half the printed costs, with %j', (specials) => {
    const victim = { specials, workers: { philosophy: 0, 'organized-religion': 1, theology: 1 } };
    const game = attacking('raid-ii', strong(5), victim);
    expect([figures(game).resources, figures(game, 1).idleWorkers]).toEqual([6, 3]);
  });

  test('a plunder stops at what the victim has, and the winner picks the mix', () => {
    const game = attacking('plunder-i', strong(5), { stock: { agriculture: 1, bronze: 4 } });
    expect(offered(game, 'choose').map(({ name }) => name)).toEqual([
      'Prendre 3 ressources',
      'Prendre 1 de nourriture et 2 ressources',
    ]);
  });

  test('the victim chooses who is enslaved', () => {
    const game = attacking('enslave', strong(5), { idleWorkers: 0 });
    expect(awaited(game)).toBe(1);
    const after = play(game, 'choose', { cards: ['philosophy'] });
    expect([
      figures(after, 1).scienceRate,
      figures(after, 1).yellowBank,
      figures(after).food,
    ]).toEqual([0, 19, 2]);
  });

  test('an annexed colony brings its tokens, and not its gain', () => {
    const game = attacking('annex', strong(5), { colonies: ['vast-territory-i'] });
    expect([all(game, 'yellowBank'), all(game, 'blueBank'), all(game, 'food')]).toEqual([
      [21, 18],
      [15, 16],
      [0, 0],
    ]);
    expect(offer(politics([strong(5, { militaryHand: ['annex'] })]), 'attack').ok).toBe(false);
  });

  test('Gates scores as he is removed', () => {
    expect(
      all(
        attacking('infiltrate', strong(5), { leader: 'gates', workers: { computers: 2 } }),
        'culture',
      ),
    ).toEqual([9, 6]);
  });
});

describe('wars', () => {
  const fought = (card, own, rival) => politics([own, rival], { wars: [{ card, by: 0, on: 1 }] });

  test('the stronger side takes the spoils, even the defender, and no card is played', () => {
    expect(
      all(
        fought(
          'war-over-territory',
          strong(23),
          strong(12, { militaryHand: ['military-bonus-iii'] }),
        ),
        'yellowBank',
      ),
    ).toEqual([21, 15]);
    expect(
      all(fought('war-over-culture', strong(12, { culture: 30 }), strong(23)), 'culture'),
    ).toEqual([14, 16]);
    expect(
      all(fought('war-over-culture', strong(23), strong(12, { culture: 9 })), 'culture'),
    ).toEqual([9, 0]);
    expect(
      all(fought('war-over-culture', strong(12), strong(12, { culture: 9 })), 'culture'),
    ).toEqual([0, 9]);
  });

  test('a war over technology takes science, or a technology and the rest', () => {
    const game = fought(
      'war-over-technology',
      strong(23),
      strong(12, { science: 20, specials: ['code-of-laws'] }),
    );
    expect(all(play(game, 'choose', { cards: [] }), 'science')).toEqual([11, 9]);
    const stolen = play(game, 'choose', { cards: ['code-of-laws'] });
    expect([all(stolen, 'science'), all(stolen, 'civilTotal')]).toEqual([
      [5, 15],
      [5, 4],
    ]);
  });

  test('a war is resolved after the refill, which may remove a leader', () => {
    const table = {
      active: 1,
      civilDeck: ['iron'],
      wars: [{ card: 'war-over-culture', by: 0, on: 1 }],
    };
    const game = politics([strong(4, { leader: 'alexander', culture: 20 }), strong(6)], table);
    expect(all(endTurn(play(game, 'pass')), 'culture')).toEqual([13, 7]);
  });
});

describe('pacts', () => {
  const offering = (card, table = {}) =>
    play(politics([{ militaryHand: [card] }, {}, {}], table), 'offerPact');
  const bound = (card, own = {}, partner = {}) =>
    politics([own, partner, {}], { pacts: [{ card, a: 0, b: 1, by: 0 }] });

  test('a refused one goes back to hand, and uses up the political action', () => {
    const game = play(offering('peace-treaty'), 'pass');
    expect([phaseOf(game), game.players[0].militaryHand]).toEqual(['ACTIONS', ['peace-treaty']]);
  });

  test('an accepted one replaces the one that the same player offered before', () => {
    const pacts = [{ card: 'military-alliance', a: 0, b: 2, by: 0 }];
    const game = play(offering('open-borders-agreement', { pacts }), 'accept');
    expect([all(game, 'strength'), all(game, 'militaryActions')]).toEqual([
      [1, 1, 1],
      [3, 3, 2],
    ]);
  });

  test('a truce forbids an attack, and a fragile pact ends with one', () => {
    const own = strong(2, { militaryHand: ['spy'] });
    expect(offer(bound('peace-treaty', own), 'attack', { target: 'seat-2' }).ok).toBe(false);
    const game = bound('promise-of-military-protection', own);
    expect(offer(game, 'attack', { target: 'seat-2' }).move).toMatchObject({
      strength: 2,
      against: 1,
    });
    expect(play(game, 'attack', { target: 'seat-2' }).pacts).toEqual([]);
  });

  test('shared research costs the partner 1, and stops when they have none', () => {
    const own = { science: 3, civilHand: ['iron'] };
    expect(
      all(
        play(play(bound('scientific-cooperation', own, { science: 2 }), 'pass'), 'develop'),
        'science',
      ),
    ).toEqual([0, 1, 0]);
    expect(offer(play(bound('scientific-cooperation', own), 'pass'), 'develop').ok).toBe(false);
  });

  test('a tribute is paid in the production', () => {
    const game = endTurn(play(endTurn(play(bound('acceptance-of-supremacy'), 'pass')), 'pass'));
    expect(all(game, 'resources')).toEqual([3, 1, 0]);
  });

  test('trade routes let food stand for a resource', () => {
    const game = play(
      play(bound('trade-routes-agreement', { stock: { agriculture: 1, bronze: 1 } }), 'pass'),
      'use',
    );
    expect(figures(play(game, 'build', { card: 'bronze' }))).toMatchObject({
      food: 0,
      resources: 0,
      resourceRate: 3,
    });
  });
});

describe('events', () => {
  test('between equals, the active player ranks first, then the others clockwise', () => {
    const table = [5, 5, 3, 5].map((strength) => strong(strength, { stock: { bronze: 4 } }));
    let foray = revealing('foray', table, { active: 2 });
    for (const seat of [3, 0]) {
      expect(awaited(foray)).toBe(seat);
      foray = play(foray, 'choose');
    }
    expect(all(foray, 'resources')).toEqual([7, 4, 4, 7]);
    expect(all(revealing('raiders', table, { active: 2 }), 'resources')).toEqual([4, 2, 2, 4]);
  });

  test('with two players, “the two strongest” is one', () => {
    expect(all(revealing('cold-war', [strong(1), strong(2)]), 'science')).toEqual([0, 6]);
  });

  test('a rebellion spends the actions of each player’s coming turn', () => {
    const game = revealing('rebellion', [
      {},
      { yellowBank: 14, science: 2, civilHand: ['monarchy'] },
    ]);
    const next = play(endTurn(game), 'pass');
    expect([figures(next, 1).civilActions, offer(next, 'revolt').ok]).toEqual([2, false]);
  });

  test('the last current event brings in the future ones, the oldest on top', () => {
    const game = revealing('rats', [{}], {
      currentEvents: completed('rats'),
      futureEvents: completed('cold-war', 'impact-of-balance'),
    });
    expect([game.currentEvents.map(({ card }) => card), game.futureEvents]).toEqual([
      ['impact-of-balance', 'cold-war', 'pestilence'],
      [],
    ]);
  });

  test('only its author reads which event was prepared', () => {
    const game = revealing('crusades', [{}]);
    expect(
      ['seat-1', 'seat-2'].map((reader) =>
        JSON.stringify(logOf(game, reader)).includes('pestilence'),
      ),
    ).toEqual([true, false]);
  });

  test('Joan sees the next event, and nobody else', () => {
    const game = politics([{ leader: 'joan-of-arc' }], {
      currentEvents: completed('rats', 'foray'),
    });
    expect([0, 1].map((seat) => throughTheAges.view(game, seat).board!.secrets!.nextEvent)).toEqual(
      ['foray', undefined],
    );
  });

  test('Caesar has a second political action, once', () => {
    const first = revealing('crusades', [{ leader: 'caesar', militaryHand: ['foray'] }]);
    expect(phaseOf(first)).toBe('POLITICS');
    expect(play(first, 'pass').players[0].hadSecondPolitics).toBeUndefined();
    const second = play(first, 'prepare');
    expect([phaseOf(second), second.players[0].hadSecondPolitics]).toEqual(['ACTIONS', true]);
  });

  test('a ruin gives 2 culture and nothing else', () => {
    expect(
      figures(revealing('ravages-of-time', [{ wonders: completed('pyramids', 'eiffel-tower') }])),
    ).toMatchObject({ civilTotal: 4, cultureRate: 6 });
  });

  test('an international agreement buys cards with the next politics phase', () => {
    let game = revealing('international-agreement', [{}, strong(3)], {
      row: Array(13).fill('stockpile'),
    });
    game = play(play(game, 'take', { slot: 12 }), 'take', { slot: 6 });
    expect([
      game.players[1].civilHand.length,
      figures(game, 1).civilActions,
      game.row.includes(null),
    ]).toEqual([2, 4, false]);
    expect(phaseOf(endTurn(game))).toBe('ACTIONS');
  });

  test.each([
    ['agriculture', 8],
    ['architecture', 5],
    ['balance', 4],
    ['colonies', 3],
    ['competition', 3],
    ['government', 13],
    ['happiness', 8],
    ['industry', 2],
    ['progress', 8],
    ['technology', 8],
    ['variety', 12],
    ['wonders', 5],
  ])('the impact of %s', (name, culture) => {
    const workers = { irrigation: 1, knights: 1, 'team-sports': 1, theology: 0, multimedia: 1 };
    const city = {
      workers,
      government: 'monarchy',
      specials: ['satellites'],
      colonies: ['historic-territory-i'],
      wonders: completed('colossus'),
    };
    expect(figures(revealing(`impact-of-${name}`, [{}, city]), 1).culture).toBe(culture);
  });
});

describe('colonies', () => {
  const settler = {
    tactic: 'medieval-army',
    workers: { knights: 1 },
    specials: ['cartography'],
    leader: 'alexander',
    militaryHand: ['military-bonus-i'],
    yellowBank: 12,
  };

  test('a force is units, their armies, bonuses and cards; its units go back to the bank', () => {
    const auction = revealing('vast-territory-i', [settler]);
    expect(offered(auction, 'bid').map(({ move }) => move!.amount)).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8,
    ]);
    const won = play(auction, 'bid', { amount: 5 });
    expect(offered(won, 'colonise').map(({ name }) => name)).toEqual([
      'Envoyer Chevaliers et Bonus militaire\u00a0I',
      'Envoyer Chevaliers et Guerriers',
    ]);
    expect(figures(play(won, 'colonise'))).toMatchObject({
      yellowBank: 16,
      idleWorkers: 1,
      food: 3,
    });
  });

  test('nobody bids without a unit, and an unclaimed territory leaves the game', () => {
    const game = revealing('vast-territory-i', [
      { ...settler, workers: { warriors: 0 } },
      strong(0),
    ]);
    expect([phaseOf(game), game.gone.at(-1)]).toEqual(['ACTIONS', 'vast-territory-i']);
  });

  test('a hand that might outbid is asked, whatever it holds', () => {
    const game = play(revealing('vast-territory-i', [{}, { militaryHand: ['rats'] }]), 'bid', {
      amount: 1,
    });
    expect([awaited(game), offered(game, 'bid')]).toEqual([1, []]);
  });

  test('Cook discards up to two cards for 1 each', () => {
    expect(
      offered(
        revealing('vast-territory-i', [
          { leader: 'cook', militaryHand: ['rats', 'foray', 'legion'] },
        ]),
        'bid',
      ),
    ).toHaveLength(3);
  });

  test('Columbus settles a territory from hand', () => {
    const game = play(
      politics([{ leader: 'columbus', militaryHand: ['historic-territory-i'] }]),
      'use',
    );
    expect([figures(game).culture, figures(game).happiness, game.players[0].leader]).toEqual([
      6,
      1,
      undefined,
    ]);
  });
});
