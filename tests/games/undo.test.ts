import { describe, expect, test } from 'vitest';
import { takeCards } from '../../simulator/engine/deck';
import {
  awaitedSeats,
  botMoves,
  matchOf,
  playBotMove,
  playMove,
  viewMatch,
} from '../../simulator/engine/match';
import { createRandom } from '../../simulator/engine/random';
import { RULES } from '../../simulator/games/registry';
import { TRACK } from '../../src/catalogue/heliopolis/track';
import { isAllowed } from '../../src/protocol/action';
import { movesOf } from '../support/moves';
import { sitting } from '../support/undo';
import { facing } from './heliopolis/support';
import { action, card, gameWith, position, project } from './terraforming/support';

const { heliopolis, megawatt, sevenWonders, terraforming } = RULES;
const at = (rules, game) => sitting(rules, matchOf(rules, game));
const atStart = (rules, seats, options?) =>
  at(rules, movesOf(rules).newGame(seats, 'test', options));
const bare = ({ game }) => ({ ...game, journal: [] });
const whyNot = (table, seat) => table.tryUndo(seat).phrase?.key;
const journal = ({ match }) => match.game.journal.map(({ phrase }) => phrase.key);

describe('Terraforming', () => {
  const city = { hand: ['underground-city'], stock: { steel: 3 }, production: { energy: 2 } };
  const mars = (...seats) => at(terraforming, position(seats));

  test.each([1, 2, 3])(
    'a card, its payment and its tile are one play, undone after %i',
    (count) => {
      const table = mars(city);
      for (const pick of [card('underground-city'), ({ steel }) => steel === 3, isAllowed].slice(
        0,
        count,
      ))
        table.play(0, pick);
      expect(bare(table.match)).not.toEqual(bare(table.history[0]));
      table.undo(0);
      expect(bare(table.match)).toEqual(bare(table.history[0]));
      expect(whyNot(table, 0)).toBe('refused.nothingToUndo');
    },
  );

  test('two plays go one after the other, and the journal keeps only that they did', () => {
    const table = mars({});
    table.play(0, project('POWER_PLANT'));
    table.play(0, project('POWER_PLANT'));
    expect(awaitedSeats(table.match)).toEqual([1]);
    table.undo(0);
    expect(bare(table.match)).toEqual(bare(table.history[1]));
    table.undo(0);
    expect(bare(table.match)).toEqual(bare(table.history[0]));
    expect(viewMatch(terraforming, table.match, null).log).toMatchObject([
      { id: 3, userId: 'seat-1', parts: ['', 'reprend', ' son dernier coup'] },
      { id: 4, phrase: { key: 'table.undo' } },
    ]);
  });

  test('a cancelled payment leaves nothing to take back', () => {
    const table = mars(city);
    table.play(0, card('underground-city'));
    table.play(0, ({ cancel }) => cancel);
    expect(table.canUndo(0)).toBe(false);
  });

  test('a look at the deck is final, with what follows it and what came before', () => {
    const table = mars({ played: { 'inventors-guild': 0 } });
    table.play(0, project('POWER_PLANT'));
    table.play(0, action('inventors-guild'));
    expect(whyNot(table, 0)).toBe('refused.undo.shown');
    table.play(0, 'ActionDiscard');
    expect(whyNot(table, 0)).toBe('refused.undo.shown');
  });

  test('a bot’s project goes back with my play, but its card does not', () => {
    const afterBot = (pick) => {
      const table = mars({}, { hand: ['power-plant'] });
      table.play(0, 'ActionPass');
      table.play(1, pick, {}, 'bot');
      return table;
    };
    const table = afterBot(project('POWER_PLANT'));
    table.undo(0);
    expect(bare(table.match)).toEqual(bare(table.history[0]));
    expect(whyNot(afterBot(card('power-plant')), 0)).toBe('refused.undo.shown');
  });

  test('the last choice of an opening can be changed, then the one before, whoever chose since', () => {
    const table = at(terraforming, gameWith({ prelude: false }, 3));
    for (const seat of [0, 1]) table.play(seat, 'CorpoChoiceAction');
    const kept = table.match.game.players[0].drafted.slice(0, 2);
    table.play(0, 'EndDraftAction', { keptCardIds: kept });
    table.play(1, 'EndDraftAction');
    const { game, turns } = table.match;
    table.undo(0);
    table.undo(0);
    expect(table.match.game.players).toEqual(
      game.players.with(0, table.history[0].game.players[0]),
    );
    expect(table.match.turns.slice(1)).toEqual(turns.slice(1));
    expect(journal(table)).toEqual([
      'picksCorporation',
      'buysNothing',
      'table.undoChoice',
      'table.undoChoice',
    ]);
  });

  test('a purchase that waited behind a withdrawn one is paid', () => {
    const buyer = (drafted, rest = {}) => ({ choosing: 'END_DRAFT', drafted, ...rest });
    const helion = buyer(['mine'], { played: { helion: 0 }, stock: { heat: 5 } });
    const table = at(terraforming, position([helion, buyer(['algae'])], { stage: 'purchases' }));
    table.play(0, 'EndDraftAction', { keptCardIds: ['mine'] });
    table.play(1, 'EndDraftAction', { keptCardIds: ['algae'] });
    table.undo(0);
    expect(table.match.game.players.map(({ stock, hand }) => [stock.money, hand])).toEqual([
      [100, []],
      [97, ['algae']],
    ]);
    expect(awaitedSeats(table.match)).toEqual([0]);
  });
});

describe('7 Wonders', () => {
  test('a choice can be changed until the last player has chosen', () => {
    const table = atStart(sevenWonders, 3);
    table.play(0, ({ face }) => face === 'A');
    table.play(1, isAllowed);
    table.undo(0);
    expect(table.canUndo(1)).toBe(true);
    table.play(0, ({ face }) => face === 'B');
    table.play(2, isAllowed);
    expect(table.match.game.players[0].face).toBe('B');
    expect([0, 2].map((seat) => whyNot(table, seat))).toEqual([
      'refused.undo.allChosen',
      'refused.undo.shown',
    ]);
  });

  test('a choice made for a player who ran out of time stands, and the others’ stay open', () => {
    const table = atStart(sevenWonders, 3);
    table.play(0, isAllowed);
    table.keep(playBotMove(sevenWonders, table.match, 1, 'seed', { isOverdue: true }));
    expect([table.canUndo(0), whyNot(table, 1)]).toEqual([true, 'refused.undo.playedFor']);
  });
});

describe('Megawatt', () => {
  function opened(options?) {
    const table = atStart(megawatt, 3, options);
    const [opener] = awaitedSeats(table.match);
    table.play(opener, 'NewAuctionAction');
    return { table, opener, next: awaitedSeats(table.match)[0] };
  }

  test.each([
    ['person', 'refused.undo.overtaken'],
    ['proxy', 'refused.undo.overtaken'],
    ['bot', undefined],
  ])('after the raise of a %s, the refusal is %s', (by, refusal) => {
    const { table, opener, next } = opened();
    table.play(next, 'AuctionAction', {}, by);
    expect(whyNot(table, opener)).toBe(refusal);
  });

  test('a bot’s raise tells of its money when that is hidden', () => {
    const { table, opener, next } = opened({ money: 'hidden' });
    table.play(next, 'AuctionAction', {}, 'bot');
    expect(whyNot(table, opener)).toBe('refused.undo.shown');
  });

  test('the offers that an undo withdrew stay spent when the same play is made again', () => {
    const { table, opener, next } = opened();
    const [offer] = table.match.turns[next].offers;
    table.undo(opener);
    table.play(opener, 'NewAuctionAction');
    expect(playMove(megawatt, table.match, next, offer)).toMatchObject({ code: 'StaleOffer' });
    expect(table.match.turns[next].movesMade).toBe(0);
  });

  test('rules that say nothing of undo have none, and bots alone leave no trail', () => {
    const table = atStart({ ...megawatt, undo: undefined }, 3);
    const { seat, match } = table.play(awaitedSeats(table.match)[0], isAllowed);
    expect([match.trail, whyNot(table, seat)]).toEqual([undefined, 'refused.noUndo']);
    const moves = [...botMoves(megawatt, table.history[0], 'seed')];
    expect(moves.filter((move) => 'trail' in move.match)).toEqual([]);
  });
});

describe('Heliopolis', () => {
  test('the victim of a theft is told that it was taken back', () => {
    const game = facing('MAIN_STATE', {}, { caseNumber: TRACK.indexOf('ECLIPSE') - 2 });
    game.players[1].stock.WOOD = 3;
    const table = at(heliopolis, game);
    table.play(0, ({ nbCases }) => nbCases === 2);
    table.play(0, ({ victimId }) => victimId === 'seat-2');
    table.undo(0);
    expect(bare(table.match)).toEqual(bare(table.history[0]));
    expect(table.match.game.journal.at(-1)).toMatchObject({ targets: ['seat-2'] });
    expect(journal(table)).not.toContain('steals');
  });
});

test('drawing the only discard moves the generator, which is how undo sees it', () => {
  const random = createRandom('seed');
  expect(takeCards([], 1, ['last'], random)).toEqual(['last']);
  expect(random).not.toEqual(createRandom('seed'));
});
