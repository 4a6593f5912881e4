import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { awaitedSeats, botChoice } from '../../simulator/engine/match';
import { RULES } from '../../simulator/games/registry';
import { parseRecording } from '../../simulator/recordings/files';
import { momentsOf } from '../../src/components/stories/moments';
import { GAME_KEYS, PROTOCOLS } from '../../src/protocol/games';
import { momentSchema } from '../../src/protocol/recording';
import {
  matchOf,
  momentOf,
  play,
  playUntil,
  roundOf,
  startSession,
  stateOf,
  stepBack,
  stepForward,
  untilAwaited,
} from './session';

describe.each(GAME_KEYS)('%s', (gamekey) => {
  const rules = RULES[gamekey];
  const start = () => untilAwaited(startSession(rules));

  test('a move is answered by the bots, and a step back returns to it', () => {
    const before = start();
    const after = untilAwaited(play(before, botChoice(rules, matchOf(before), 0, 'any')));
    expect(matchOf(after).turns[0].movesMade).toBe(1);
    expect(awaitedSeats(matchOf(after))).toContain(0);
    expect(stateOf(stepBack(after)).actions).toEqual(stateOf(before).actions);
  });

  test.each([0, 1, null])('the moment of seat %s is one that stories and replays read', (seat) => {
    const session = playUntil({ ...start(), seat }, { round: 2 });
    const text = JSON.stringify(momentOf(session));
    const moment = v.parse(momentSchema, JSON.parse(text));
    const moments = momentsOf(PROTOCOLS[gamekey].stateSchema, { './mine.json': moment });
    expect(roundOf(session)).toBe(2);
    expect(moments.panel('mine').actions.length > 0).toBe(seat !== null);
    expect(moment.source.setup).toEqual(session.setup);
    expect(parseRecording(Buffer.from(text)).gamekey).toBe(gamekey);
  });
});

describe('in Megawatt', () => {
  const rules = RULES.megawatt;
  const start = startSession(rules);

  test.each(['BUY_HOUSE', 'GAME_OVER'])('bots play on until %s', (phase) => {
    const session = playUntil(start, { phase });
    expect([session.seat, stateOf(session).state]).toEqual([0, phase]);
  });

  test('a phase that only another seat reaches is shown from that seat', () => {
    const view = (game, seat) => {
      const real = rules.view(game, seat);
      return { ...real, real, state: `SEAT_${seat}` };
    };
    const bot = (state, ...rest) => rules.bot({ ...state, ...state.real }, ...rest);
    const session = playUntil({ ...start, rules: { ...rules, view, bot } }, { phase: 'SEAT_2' });
    expect(session.seat).toBe(2);
  });

  test('the public steps one move at a time', () => {
    const twice = stepForward(stepForward({ ...start, seat: null }));
    expect([twice, stepBack(twice)].map((session) => matchOf(session).moves)).toEqual([2, 1]);
  });

  test('the seed decides the game', () => {
    const gameOf = (seed: string) => matchOf(startSession(rules, { seed })).game;
    expect(gameOf('a')).toEqual(gameOf('a'));
    expect(gameOf('a')).not.toEqual(gameOf('b'));
  });

  test.each([
    [() => startSession(rules, { seats: 9 }), 'Megawatt seats 2 to 4, not 9.'],
    [() => startSession(rules, { options: { moon: true } }), 'There is no option "moon"'],
    [() => playUntil(start, { round: 1 }), 'Choose a round after 1.'],
    [() => playUntil(start, { round: 99 }), 'without round 99'],
    [() => playUntil(start, { phase: 'LUNCH' }), 'without LUNCH'],
    [() => play({ ...start, seat: null }, {}), 'The public has no move.'],
  ])('what cannot be done says why: %#', (act, message) => {
    expect(act()).toMatchObject({ ok: false, message: expect.stringContaining(message) });
  });
});
