import { describe, expect, test } from 'vitest';
import { sevenWonders } from '../../../simulator/games/sevenWonders/rules';
import { cardOf, CARDS, findCard } from '../../../src/catalogue/sevenWonders/cards';
import { WONDERS } from '../../../src/catalogue/sevenWonders/wonders';
import {
  about,
  attempt,
  coinsOf,
  newGame,
  offersFor,
  phaseAt,
  play,
  scoreAt,
  table,
  turn,
  waysFor,
} from './support';

const first = () => true;
const free = (id: string) => (offer) => about(id)(offer) && offer.reasonForFree;
const RECRUITMENT = { step: 'recruitment', turn: 0 } as const;

describe('the set-up', () => {
  test.each([3, 4, 5, 6, 7])(
    'at %i seats, each deck has seven cards a seat and one black card',
    (seats) => {
      const { decks } = newGame(seats);
      const count = (color: string) =>
        decks.map((deck) => deck.filter((id) => cardOf(id).color === color).length);
      expect(decks.map((deck) => deck.length)).toEqual([7 * seats, 7 * seats, 7 * seats]);
      expect(count('purple')).toEqual([0, 0, seats + 2]);
      expect(count('black')).toEqual([1, 1, 1]);
    },
  );

  test('the cards are the first edition’s, and every chain names a card', () => {
    expect(['autel', 'theatre'].map((id) => cardOf(id).effect.points)).toEqual([2, 2]);
    expect(findCard('puits')).toBeUndefined();
    expect(CARDS.filter((card) => card.color === 'leader')).toHaveLength(37);
    expect(CARDS.flatMap((card) => card.freeWith).filter((id) => !findCard(id))).toEqual([]);
  });

  test('wonders have from two to four stages, and a finished one offers no more', () => {
    const unusual = WONDERS.flatMap((wonder) =>
      ['A', 'B'].flatMap((face) =>
        wonder[face].stages.length === 3
          ? []
          : `${wonder.id} ${face} ${wonder[face].stages.length}`,
      ),
    );
    expect(unusual).toEqual(['gizeh B 4', 'rhodes B 2', 'rome A 2', 'abou-simbel B 2']);
    const state = table([
      { face: 'B', stages: 2 },
      { wonder: 'gizeh', face: 'B', stages: 3 },
    ]);
    expect(offersFor(state, 0, 'autel', 'stage')).toEqual([]);
    expect(offersFor(state, 1, 'autel', 'stage')).toMatchObject([
      { ok: false, reason: 'Vous ne pouvez pas construire cet étage' },
    ]);
  });

  test('leaders pass right, and recruitment comes with 6 coins, before any hand is dealt', () => {
    const draft = turn(newGame(3), first, first, first);
    let state = turn(draft, first, first, first);
    expect(state.players[2].hand).toEqual(draft.players[0].hand.slice(1));
    state = turn(turn(state, first, first, first), first, first, first);
    expect(phaseAt(state)).toBe('PLAY_LEADER');
    expect(state.players.map((p) => [p.coins, p.hand.length, p.leaderHand.length])).toEqual(
      Array(3).fill([6, 0, 4]),
    );
    expect(turn(state).players[0].hand).toHaveLength(7);
  });
});

describe('a turn', () => {
  test('a pick changes nothing that the others see or are offered', () => {
    const before = table([{ hand: ['chantier', 'autel'] }, { hand: ['palissade'] }]);
    const after = play(before, 0, about('chantier'));
    expect(sevenWonders.view(after, 1)).toEqual(sevenWonders.view(before, 1));
    expect(sevenWonders.offers(after, 1)).toEqual(sevenWonders.offers(before, 1));
    expect(attempt(after, 1, about('palissade'))).toMatchObject({ code: 'NotAllowed' });
    expect(sevenWonders.offers(after, 0)).toEqual([]);
  });

  test.each([
    [1, 1],
    [2, 2],
    [3, 1],
  ])('in age %i, seat 0’s hand goes to seat %i', (age, seat) => {
    expect(turn(table([{ hand: ['autel', 'bains'] }], { age })).players[seat].hand).toEqual([
      'bains',
    ]);
  });

  test('Vignoble counts what the neighbours build in the same turn', () => {
    const state = table([{ hand: ['vignoble'], cards: ['filon'] }, { hand: ['chantier'] }]);
    expect(coinsOf(turn(state, about('vignoble'), about('chantier')))[0]).toBe(8);
  });

  test('a grey card of age I is a duplicate in age II, and can still be discarded', () => {
    const state = table([{ cards: ['presse'], hand: ['presse'] }], { age: 2 });
    expect(offersFor(state, 0, 'presse')).toMatchObject([
      { ok: false, reasonNotPossible: 'ALREADY_BUILT' },
    ]);
    expect(turn(state).discard).toContain('presse');
  });

  test.each(['comptoir-est', 'comptoir-ouest'])('%s chains to the Forum', (post) => {
    const state = table([{ cards: [post], hand: ['forum'], leaders: ['vitruve', 'xenophon'] }]);
    expect(waysFor(state, 0, 'forum')).toEqual(['FREE_CHAINAGE']);
    expect(coinsOf(turn(state, about('forum')))[0]).toBe(10);
  });

  test('cards spent on stages and discarded leaders stay out of the discard pile', () => {
    expect(
      turn(table([{ cards: ['scierie'], hand: ['bains'] }]), about('bains', 'stage')).discard,
    ).toEqual(['autel', 'autel']);
    expect(turn(table([], RECRUITMENT)).discard).toEqual([]);
  });
});

describe('the end of an age', () => {
  test.each([
    [1, 1],
    [2, 3],
    [3, 5],
  ])('in age %i a victory is worth %i, and a defeat -1', (age, points) => {
    const { players } = turn(table([{ cards: ['caserne'] }], { age, turn: 6 }));
    expect(players.map((player) => player.tokens)).toEqual([[points, points], [-1], [-1]]);
  });

  test('Tomyris returns her defeat, and Néron is paid for each victory', () => {
    const state = turn(
      table([{ leaders: ['hannibal', 'neron'] }, { leaders: ['tomyris'] }], { turn: 6 }),
    );
    expect(state.players.map((player) => player.tokens)).toEqual([[1, -1, 1], [], [-1]]);
    expect(coinsOf(state)).toEqual([13, 9, 9]);
  });

  test('leftover cards pay nothing, and reach the pile before Halicarnasse chooses', () => {
    const builder = { wonder: 'halicarnasse', face: 'B', cards: ['fonderie', 'autel'] };
    const state = turn(
      table([builder, { hand: ['autel', 'palace'] }], { turn: 6 }),
      about('autel', 'stage'),
    );
    expect(coinsOf(state)).toEqual([6, 9, 9]);
    expect([phaseAt(state), phaseAt(state, 1)]).toEqual(['PLAY_FROM_DISCARD', 'MAIN_TURN']);
    expect(offersFor(state, 0, 'autel')).toEqual([]);
    expect(play(state, 0, about('palace')).players[0]).toMatchObject({
      coins: 6,
      cards: ['fonderie', 'autel', 'palace'],
    });
  });

  test('Babylone B plays its last card on the very turn it gains the power, before the conflicts', () => {
    const builder = {
      wonder: 'babylone',
      face: 'B',
      stages: 1,
      cards: ['scierie', 'verrerie'],
      hand: ['autel', 'palissade'],
    };
    const state = turn(table([builder], { turn: 6 }), about('autel', 'stage'));
    expect(play(state, 0, about('palissade')).players[0].tokens).toEqual([1, 1]);
  });
});

describe('powers', () => {
  test('Olympie A builds for nothing once in each age', () => {
    const hand = ['palace', 'senat', 'pantheon'];
    const state = turn(
      table([{ wonder: 'olympie', stages: 2, hand }, { hand }, { hand }], { turn: 5 }),
      free('palace'),
    );
    expect(state.players[0].cards).toEqual(['palace']);
    expect(waysFor(state, 0, 'senat')).toEqual([]);
    const nextAge = turn(turn(state));
    nextAge.players[0].hand = ['senat'];
    expect(waysFor(nextAge, 0, 'senat')).toEqual(['FREE_BUILDING']);
  });

  test('Ramsès’s free guilds leave Olympie’s power unspent, and Caligula waives black cards alone', () => {
    const hand = ['guilde-des-espions', 'repaire', 'palace'];
    const ramses = table([{ wonder: 'olympie', stages: 2, leaders: ['ramses'], hand }]);
    expect(turn(ramses, free('guilde-des-espions')).players[0].freeBuildsUsed).toEqual([]);
    expect(hand.map((id) => waysFor(table([{ leaders: ['caligula'], hand }]), 0, id))).toEqual([
      [],
      ['FREE_CITIES'],
      [],
    ]);
  });

  test('S6 (a): leader prices in and beside Rome', () => {
    const prices = (face: string) => {
      const leaderHand = ['cleopatre'];
      const state = table(
        [{ wonder: 'rome', face, leaderHand }, { leaderHand }, { leaderHand }],
        RECRUITMENT,
      );
      return [0, 1, 2].map((seat) => waysFor(state, seat, 'cleopatre')[0][2]);
    };
    expect([prices('A'), prices('B')]).toEqual([
      [0, 4, 4],
      [2, 3, 3],
    ]);
  });

  test('S6 (b): a loss may be taken as debt, even by a player who could pay', () => {
    const builder = { hand: ['repaire'], cards: ['chantier', 'verrerie'] };
    const state = turn(
      table([builder, { coins: 5 }, { coins: 1 }]),
      about('repaire'),
      about('autel'),
      about('autel'),
    );
    const splits = (seat: number) =>
      sevenWonders.offers(state, seat).map(({ gold, debt }) => [gold, debt]);
    expect([0, 1, 2].map(splits)).toEqual([
      [],
      [
        [2, 0],
        [1, 1],
        [0, 2],
      ],
      [
        [1, 1],
        [0, 2],
      ],
    ]);
    const settled = play(
      play(state, 2, ({ debt }) => debt === 2),
      1,
      ({ gold }) => gold === 2,
    );
    expect(coinsOf(settled)).toEqual([6, 3, 1]);
    expect([scoreAt(settled, 2).debt, settled.turn]).toEqual([-2, 2]);
  });

  test('Rome B draws four leaders, then recruits out of turn or declines', () => {
    const rome = {
      wonder: 'rome',
      face: 'B',
      cards: ['chantier', 'briqueterie', 'cavite', 'metier-a-tisser'],
    };
    expect(turn(table([rome]), about('autel', 'stage')).players[0].leaderHand).toHaveLength(5);
    const state = turn(
      table([{ ...rome, stages: 1, leaderHand: ['cresus'] }]),
      about('autel', 'stage'),
    );
    expect(phaseAt(state)).toBe('PLAY_LEADER');
    expect(play(state, 0, about('cresus')).players[0]).toMatchObject({
      coins: 12,
      leaders: ['cresus'],
    });
    expect(play(state, 0, 'ActionPass').turn).toBe(2);
  });

  test('a buried leader scores twice its cost and nothing else; with none, the turn goes on', () => {
    const city = { wonder: 'abou-simbel', face: 'B', cards: ['briqueterie', 'metier-a-tisser'] };
    const state = turn(table([{ ...city, leaders: ['cleopatre'] }]), about('autel', 'stage'));
    expect(scoreAt(play(state, 0, 'ActionBuryLeader'))).toMatchObject({ wonder: 8, leader: 0 });
    expect(turn(table([city]), about('autel', 'stage')).turn).toBe(2);
  });

  test('Salomon with an empty discard pile leaves nobody stranded', () => {
    expect(phaseAt(turn(table([{ leaderHand: ['salomon'] }], RECRUITMENT), about('salomon')))).toBe(
      'MAIN_TURN',
    );
  });
});
