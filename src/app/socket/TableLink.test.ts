import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { COLORS } from '../../protocol/colors';
import { HINT_WAIT_MS, TableLink } from './TableLink';

const identity = { type: 'PLAYER', gameId: 'K7', userId: 'me', username: 'joueur1' };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', Object.assign(new EventTarget(), { visibilityState: 'visible' }));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function open(options = {}) {
  const server = new EventEmitter();
  const socket = {
    connected: false,
    active: true,
    emit: vi.fn(),
    on: server.on.bind(server),
    off: () => socket,
    disconnect: vi.fn(),
  };
  const [onChange, onExit] = [vi.fn(), vi.fn()];
  const link = new TableLink(socket, {
    identity,
    colors: ['red', 'green'],
    onChange,
    onExit,
    ...options,
  });
  return {
    link,
    onExit,
    receive: (event, message) => server.emit(event, message),
    connect: () => server.emit('connect', (socket.connected = true)),
    drop: (active = true) =>
      server.emit('disconnect', Object.assign(socket, { connected: false, active })),
    sent: () => socket.emit.mock.calls.map(([event, message]) => [event, message]),
    answer: (outcome) => socket.emit.mock.lastCall.at(-1)(outcome),
    shown: () => onChange.mock.lastCall[0],
  };
}

function setVisibility(visibilityState) {
  document.visibilityState = visibilityState;
  document.dispatchEvent(new Event('visibilitychange'));
}

test('the player is announced after a second, again on each seat change and on reconnection', () => {
  const table = open();
  table.connect();
  vi.advanceTimersByTime(999);
  expect(table.sent()).toEqual([]);
  vi.advanceTimersByTime(1);
  table.link.chooseSeat({ position: 2 });
  table.link.chooseSeat({ color: 'green' });
  table.drop();
  table.connect();
  vi.advanceTimersByTime(1000);
  const seated = ['id', { ...identity, color: COLORS.green, position: 2 }];
  expect(table.sent()).toEqual([
    ['id', { ...identity, color: COLORS.red }],
    ['id', { ...identity, color: COLORS.red, position: 2 }],
    seated,
    seated,
  ]);
});

test('an INTRO state never replaces a held one, and the intro message never replaces a game', () => {
  const table = open();
  const after = (event, state, mark) => {
    table.receive(event, { state, mark });
    return table.shown().state.mark;
  };
  const marks = [
    after('state', 'INTRO', 1),
    after('state', 'INTRO', 2),
    after('state_intro', 'INTRO', 3),
    after('state', 'AUCTION', 4),
    after('state_intro', 'INTRO', 5),
  ];
  expect(marks).toEqual([1, 1, 3, 4, 4]);
});

test('an action is not kept for later while offline', () => {
  const table = open();
  table.connect();
  table.drop();
  table.link.act({ class: 'Pass' });
  table.connect();
  expect(table.sent()).toEqual([]);
});

test('a socket that the server closes leaves at once', () => {
  const table = open();
  table.connect();
  table.drop(false);
  expect(table.onExit).toHaveBeenCalledWith({ cause: 'closed' });
});

test('a dropped link leaves after three seconds of visible time', () => {
  const table = open();
  table.connect();
  setVisibility('hidden');
  table.drop();
  vi.advanceTimersByTime(60_000);
  setVisibility('visible');
  vi.advanceTimersByTime(2999);
  expect([table.shown().connection, table.onExit.mock.calls]).toEqual(['reconnecting', []]);
  vi.advanceTimersByTime(1);
  expect(table.onExit).toHaveBeenCalledExactlyOnceWith({ cause: 'lost' });
});

test('the connection check leaves only when the socket has not connected', () => {
  const [silent, connected] = [
    open({ connectionCheckMs: 3000 }),
    open({ connectionCheckMs: 3000 }),
  ];
  connected.connect();
  vi.advanceTimersByTime(3000);
  expect([silent, connected].map(({ onExit }) => onExit.mock.calls.length)).toEqual([1, 0]);
});

test('a start that cannot leave, or gets no answer, says so until the game shows that it began', () => {
  const table = open();
  table.link.start();
  expect(table.shown().refusal.message).toMatch(/rien n’a été envoyé/);
  table.connect();
  table.link.start();
  vi.advanceTimersByTime(5000);
  expect(table.shown().refusal.message).toMatch(/n’a pas répondu/);
  table.receive('state', { state: 'AUCTION' });
  expect(table.shown().refusal).toBeUndefined();
});

test('a leave that meets a cut is sent again, in place of the announcement that would undo it', () => {
  const table = open();
  table.connect();
  table.link.leave();
  table.drop();
  table.connect();
  vi.advanceTimersByTime(1000);
  expect(table.sent().map(([event]) => event)).toEqual(['leave', 'leave']);
  table.answer({ ok: false, code: 'NotSeated' });
  expect(table.onExit).toHaveBeenCalledExactlyOnceWith({ cause: 'left' });
});

test('if the link stays down, the lobby says so and does not go back to the table', () => {
  const table = open();
  table.connect();
  table.link.leave();
  table.drop();
  vi.advanceTimersByTime(10_000);
  expect(table.onExit).toHaveBeenCalledExactlyOnceWith({
    cause: 'left',
    reason: expect.objectContaining({ message: expect.stringContaining('votre départ') }),
  });
});

test('an announcement that the server failed to handle is shown, and made again', () => {
  const table = open();
  table.connect();
  vi.advanceTimersByTime(1000);
  table.answer({ ok: false, code: 'ServerError' });
  expect(table.shown().refusal.code).toBe('ServerError');
  vi.advanceTimersByTime(1000);
  table.answer({ ok: true });
  expect([table.sent().length, table.shown().refusal]).toEqual([2, undefined]);
});

test('taps on undo that come before the answer send one message, and a late yes clears the notice', () => {
  const table = open();
  table.connect();
  vi.advanceTimersByTime(1000);
  table.link.undo('7');
  table.link.undo('7');
  expect(table.sent().slice(1)).toEqual([['undo', { undoId: '7' }]]);
  vi.advanceTimersByTime(5000);
  expect(table.shown().refusal.code).toBe('Unreachable');
  table.answer({ ok: true });
  expect(table.shown().refusal).toBeUndefined();

  table.link.undo('8');
  table.answer({ ok: false, code: 'NothingToUndo', message: 'Trop tard.' });
  expect(table.shown().refusal.message).toBe('Trop tard.');
});

test('a hint may take its time, and one that never comes says so', async () => {
  const table = open();
  table.connect();
  vi.advanceTimersByTime(1000);
  const slow = table.link.hint();
  vi.advanceTimersByTime(HINT_WAIT_MS - 1);
  table.answer({ ok: true, action: { class: 'Pass' } });
  expect([await slow, table.shown().refusal]).toEqual([{ class: 'Pass' }, undefined]);

  const lost = table.link.hint();
  vi.advanceTimersByTime(HINT_WAIT_MS);
  expect([await lost, table.shown().refusal.code]).toEqual([undefined, 'Unreachable']);
});
