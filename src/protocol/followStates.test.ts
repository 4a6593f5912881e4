import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { followStates } from './followStates';

function follow() {
  const server = new EventEmitter();
  const [states, sent] = [[], []];
  followStates({ on: server.on.bind(server), emit: (event) => sent.push(event) }, (state) =>
    states.push(state),
  );
  return { states, sent, receive: server.emit.bind(server) };
}

const FIRST = { state: 'MAIN', board: { round: 1 }, awaited: ['a'] };

test('a patch gives a new state, which shares what has not changed', () => {
  const { states, sent, receive } = follow();
  receive('state', FIRST, 1);
  receive('patch', { state: ['DRAFT'] }, 2);
  expect(states).toEqual([FIRST, { ...FIRST, state: 'DRAFT' }]);
  expect(states[1].board).toBe(FIRST.board);
  expect(sent).toEqual([]);
});

test.each([
  ['a number that is skipped', { state: ['DRAFT'] }, 3],
  ['a number that is repeated', { state: ['DRAFT'] }, 1],
  ['a patch that does not fit', { awaited: { 0: ['b'] } }, 2],
])('after %s, nothing is shown until a whole state has come', (_fault, patch, sequence) => {
  const { states, sent, receive } = follow();
  receive('state', FIRST, 1);
  receive('patch', patch, sequence);
  expect([states, sent]).toEqual([[FIRST], ['resync']]);
  receive('state', { state: 'END' }, 4);
  receive('patch', { awaited: [[]] }, 5);
  expect(states.at(-1)).toEqual({ state: 'END', awaited: [] });
});

test('a patch cannot build on a state that had no number', () => {
  const { states, sent, receive } = follow();
  receive('state', FIRST);
  receive('patch', { state: ['DRAFT'] }, 1);
  expect([states, sent]).toEqual([[FIRST], ['resync']]);
});
