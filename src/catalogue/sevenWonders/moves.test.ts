import { expect, test } from 'vitest';
import { readMove } from './moves';

const card = { idname: 7 };
const wire = { building: card };
const FREE = { payment: { left: 0, right: 0, bank: 0 }, sellers: {}, isDuplicate: false };

// prettier-ignore
test.each([
  ['WONDER_FACE_CHOICE', { face: 'FACE_B' }, { kind: 'chooseFace', face: 'B' }],
  ['LEADER_CHOICE', { leader: wire }, { kind: 'keep', card, isLeader: true }],
  ['BURY_LEADER', { class: 'a.ActionDiscardLeader', leader: wire }, { kind: 'bury', card, isLeader: true }],
  ['MAIN_TURN', { class: 'a.ActionDiscardCard', card: wire }, { kind: 'discard', card, isLeader: false }],
  ['PLAY_FROM_DISCARD', { class: 'a.ActionDiscardPile', card: wire }, { kind: 'play', card, isLeader: false, ...FREE }],
  ['MAIN_TURN', { card: wire, reasonNotPossible: 'ALREADY_BUILT', reasonForFree: '', payMoney: null }, { kind: 'play', card, isLeader: false, ...FREE, isDuplicate: true }],
  ['PLAY_LEADER', { class: 'a.ActionBuildWonderFloorWithLeader', leader: wire, payMoney: { nbCoinLeft: 2, nbCoinBank: null, usernameLeft: 'A' } },
    { kind: 'stage', card, isLeader: true, payment: { left: 2, right: 0, bank: 0 }, sellers: { left: 'A' }, isDuplicate: false }],
  ['PLAY_LEADER', { card: null }, { kind: 'pass' }],
  ['REMOVE_GOLD', { gold: 2, debt: null }, { kind: 'loseCoins', gold: 2, debt: 0 }],
])('in %s, %j is read', (phase, action, move) => {
  expect(readMove(phase, action)).toEqual(move);
});
