import fc from 'fast-check';
import { Decoder, Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { range } from '../../src/catalogue/lists';
import { botMoves, startMatch, viewMatch } from '../engine/match';
import { RULES } from '../games/registry';
import { StateEncoder } from './StateEncoder';

const event = (...data) => ({ type: PacketType.EVENT, nsp: '/', data });

/** What a client reads. The journal comes last among the fields, so the bytes may differ. */
function decoded(frames) {
  const decoder = new Decoder();
  const packets = [];
  decoder.on('decoded', (packet) => packets.push(packet));
  for (const frame of frames) decoder.add(frame);
  return packets;
}

function expectSamePacket(encoder, packet) {
  expect(decoded(encoder.encode(packet))).toEqual(decoded(new Encoder().encode(packet)));
}

test.each(Object.values(RULES))(
  'each view of a $key game is encoded as socket.io would',
  (rules) => {
    const encoder = new StateEncoder();
    const players = range(4).map((seat) => ({ userId: `u${seat}`, username: `« ${seat} "` }));
    for (const { match } of botMoves(rules, startMatch(rules, players, 'bytes'), 'bytes'))
      for (const viewer of [0, null])
        expectSamePacket(encoder, event('state', viewMatch(rules, match, viewer)));
  },
);

test('so is any JSON that a recording may hold', () => {
  const encoder = new StateEncoder();
  const value = fc.oneof(fc.jsonValue(), fc.constant(undefined));
  const state = fc.dictionary(
    fc.oneof(fc.constantFrom('state', 'log'), fc.string()),
    fc.oneof(value, fc.array(value)),
  );
  fc.assert(
    fc.property(fc.oneof(state, value), (drawn) =>
      expectSamePacket(encoder, event('state', drawn)),
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test('so are other packets', () => {
  const encoder = new StateEncoder();
  expectSamePacket(encoder, event('patch', { log: [1, 50, { 49: [{ id: '« "' }] }] }, 2));
  expectSamePacket(encoder, event('games', { megawatt: ['A'] }));
  expectSamePacket(encoder, event('state', { state: 'MAIN' }, 'more'));
  expectSamePacket(encoder, { ...event('state', { state: 'MAIN' }), id: 3 });
  expectSamePacket(encoder, { type: PacketType.ACK, nsp: '/', id: 3, data: [{ ok: true }] });
  expectSamePacket(encoder, { type: PacketType.DISCONNECT, nsp: '/' });
});
