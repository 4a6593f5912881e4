import { describe, expect, test } from 'vitest';
import { awaitedSeats, matchOf, viewMatch } from '../../simulator/engine/match';
import { orderOf, playOrder } from '../../simulator/engine/ordering';
import { RULES } from '../../simulator/games/registry';
import { isAllowed } from '../../src/protocol/action';
import { movesOf } from '../support/moves';
import { sitting } from '../support/undo';
import { position, project } from './terraforming/support';

const { megawatt, terraforming } = RULES;

function ordering(rules, game) {
  const table = sitting(rules, matchOf(rules, game));
  const orderAt = (seat) => orderOf(rules, table.match, seat);
  const tryOrder = (seat, request = {}) =>
    playOrder(rules, table.match, seat, { orderId: orderAt(seat)?.orderId, ...request });
  const order = (seat, request?) => table.keep(tryOrder(seat, request));
  return Object.assign(table, { orderAt, tryOrder, order });
}

describe('a maximum bid', () => {
  /** Seat 0 has put plant 3 up for 3, and seat 1 is awaited. */
  function auction(money = 50) {
    const game = { ...movesOf(megawatt).newGame(3), order: [0, 1, 2], queue: [0, 1, 2] };
    for (const player of game.players) player.money = money;
    const table = ordering(megawatt, game);
    table.play(0, 'NewAuctionAction');
    return table;
  }
  const bids = ({ match }) => match.game.auction.bids;

  test('changes no view and no turn, not even the opener’s undo', () => {
    const table = auction();
    const before = table.match;
    expect(table.order(2, { amount: 9 }).kind).toBe('order');
    expect(table.orderAt(2)).toEqual({
      orderId: '1.3',
      least: 4,
      most: 50,
      isPlaced: true,
      amount: 9,
    });
    expect(table.match.turns).toBe(before.turns);
    for (const viewer of [null, 0, 1, 2])
      expect(viewMatch(megawatt, table.match, viewer)).toEqual(viewMatch(megawatt, before, viewer));
    expect(table.canUndo(0)).toBe(true);
  });

  test('raises by one, up to its amount, and then passes', () => {
    const table = auction();
    table.order(2, { amount: 9 });
    table.play(1, 'AuctionAction');
    expect([bids(table), awaitedSeats(table.match)]).toEqual([[3, 4, 5], [0]]);
    expect(table.canUndo(1)).toBe(false);
    table.play(0, 'AuctionAction', { auctionValue: 7 });
    table.play(1, 'AuctionAction');
    expect(bids(table)).toEqual([7, 8, 9]);
    table.play(0, 'AuctionAction');
    table.play(1, 'AuctionAction');
    expect(table.match.game.auction.bidders).toEqual([0, 1]);
    expect([table.orderAt(2), table.match.orders]).toEqual([undefined, undefined]);
  });

  test('against another, wins by one at most, and the journal keeps the last raises alone', () => {
    const table = auction(300);
    table.order(0, { amount: 200 });
    table.order(2, { amount: 280 });
    table.play(1, 'ActionAuctionPass');
    const { game, orders } = table.match;
    expect([game.players[2].plants, game.players[2].money, orders]).toEqual([[3], 100, undefined]);
    expect(game.journal.map(({ phrase }) => phrase.key)).toEqual([
      ...['firstRound', 'opensAuction', 'passes'],
      ...['raises', 'raises', 'passes', 'buysPlant'],
    ]);
  });

  test('bids at once on its owner’s turn, and that raise can be taken back with the order', () => {
    const table = auction();
    const move = table.order(1, { amount: 9 });
    expect([move.kind, move.action.auctionValue]).toEqual([undefined, 4]);
    table.undo(1);
    expect([bids(table), table.orderAt(1).isPlaced]).toEqual([[3, 0, 0], undefined]);
  });

  test('can be changed or withdrawn, and lapses when the auction is taken back', () => {
    const table = auction();
    table.order(2, { amount: 9 });
    table.order(2, { amount: 12 });
    expect(table.match.orders).toEqual([{ seat: 2, orderId: '1.3', amount: 12 }]);
    table.order(2, { withdraw: true });
    expect(table.orderAt(2).isPlaced).toBeUndefined();
    table.order(2, { amount: 9 });
    table.undo(0);
    table.play(0, 'NewAuctionAction');
    expect(table.orderAt(2).isPlaced).toBeUndefined();
  });

  test.each([
    [{ amount: 3 }, 'InvalidAmount'],
    [{ amount: 51 }, 'InvalidAmount'],
    [{}, 'InvalidAmount'],
    [{ amount: 9, orderId: '1.4' }, 'NoOrder'],
  ])('%j is refused with %s', (request, code) => {
    expect(auction().tryOrder(2, request)).toMatchObject({ ok: false, code });
  });
});

describe('passing in advance', () => {
  test('passes when the turn comes, with nobody waiting for it, and only in this generation', () => {
    const table = ordering(
      terraforming,
      position([{}, {}, {}], { options: { worldGovernment: false } }),
    );
    table.order(1);
    table.order(2);
    table.order(2, { withdraw: true });
    table.play(0, 'ActionPass');
    expect(table.match.game.players.map(({ passed }) => passed)).toEqual([true, true, false]);
    expect(awaitedSeats(table.match)).toEqual([2]);
    expect(table.tryUndo(0).phrase.key).toBe('refused.undo.overtaken');
    expect(table.tryUndo(1).phrase.key).toBe('refused.undo.playedFor');
    table.play(2, 'ActionPass');
    expect([table.match.game.generation, table.match.orders]).toEqual([2, undefined]);
    expect(table.match.points).toHaveLength(1);
  });

  test('leaves a corporation’s first action to its player, and passes afterwards', () => {
    const tharsis = { played: { 'tharsis-republic': 0 }, owesFirstAction: true };
    const table = ordering(terraforming, position([{}, tharsis]));
    table.order(1);
    table.play(0, project('POWER_PLANT'));
    table.play(0, 'ActionPass');
    expect(viewMatch(terraforming, table.match, 1).state).toBe('ACTION_PLACE_TILE');
    while (awaitedSeats(table.match)[0] === 1) table.play(1, isAllowed);
    expect(table.orderAt(1).isPlaced).toBe(true);
    table.play(0, project('POWER_PLANT'));
    table.play(0, 'ActionPass');
    expect(table.match.game.players[1].passed).toBe(true);
  });

  test('is not offered in the solo game, and takes no amount', () => {
    expect(ordering(terraforming, position([{}], { solo: true })).orderAt(0)).toBeUndefined();
    const table = ordering(terraforming, position([{}, {}]));
    expect(table.tryOrder(1, { amount: 1 })).toMatchObject({ code: 'InvalidAmount' });
  });
});
