import fc from 'fast-check';
import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { range } from '../../src/catalogue/lists';
import { RULES } from '../games/registry';
import { botMoves, startMatch, viewMatch } from '../engine/match';
import { StateEncoder } from './StateEncoder';

const event = (...data) => ({ type: PacketType.EVENT, nsp: '/', data });

function expectSameBytes(encoder, packet) {
  expect(encoder.encode(packet)).toEqual(new Encoder().encode(packet));
}

test.each(Object.values(RULES))(
  'each view of a $key game is encoded as socket.io would',
  (rules) => {
    const encoder = new StateEncoder();
    const players = range(4).map((seat) => ({ userId: `u${seat}`, username: `« ${seat} "` }));
    for (const { match } of botMoves(rules, startMatch(rules, players, 'bytes'), 'bytes'))
      for (const viewer of [0, 1, null, 2, 3])
        expectSameBytes(encoder, event('state', viewMatch(rules, match, viewer)));
  },
);

test('so is any JSON that a recording may hold', () => {
  const encoder = new StateEncoder();
  const value = fc.oneof(fc.jsonValue(), fc.constant(undefined));
  const state = fc.dictionary(
    fc.oneof(fc.constant('log'), fc.string()),
    fc.oneof(value, fc.array(value)),
  );
  fc.assert(
    fc.property(fc.oneof(state, value), (drawn) => expectSameBytes(encoder, event('state', drawn))),
    { seed: 1, numRuns: 1000 },
  );
});

test('so are other packets', () => {
  const encoder = new StateEncoder();
  expectSameBytes(encoder, event('games', { megawatt: ['A'] }));
  expectSameBytes(encoder, event('state', { state: 'MAIN' }, 'more'));
  expectSameBytes(encoder, { ...event('state', { state: 'MAIN' }), id: 3 });
  expectSameBytes(encoder, { type: PacketType.ACK, nsp: '/', id: 3, data: [{ ok: true }] });
  expectSameBytes(encoder, { type: PacketType.DISCONNECT, nsp: '/' });
});
