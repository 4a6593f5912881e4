import { expect, test } from 'vitest';
import { readMove } from './moves';

// The whole games read every offer of the simulator. These are what another server may send.
// prettier-ignore
test.each([
  ['FAITH_STATE', { class: 'a.ActionSkip', name: 'Passer' }, { kind: 'pass' }],
  ['MAIN_STATE', { nbCases: 2, barracksUserId: 0 }, { kind: 'advance', steps: 2, caseTypes: [], barrackOwner: 0 }],
  ['MAIN_STATE', { nbCases: 2, barracksUserId: null }, { kind: 'advance', steps: 2, caseTypes: [] }],
  ['MAIN_STATE', { class: 'a.ActionPlayActionCard', cardId: 7 }, { kind: 'playCard', card: 7 }],
  ['CONSTRUCTION_STATE', { card: { id: 7 } }, { kind: 'construct', card: 7 }],
  ['PICK_FROM_RIVER', { cardId: 0 }, { kind: 'pick', card: 0 }],
  ['FAITH_STATE', { nbFaith: 2 }, { kind: 'pray', faith: 2 }],
  ['BARRACK_STATE', { caseNumber: 3 }, { kind: 'addBarrack', caseNumber: 3 }],
  ['MARKET_STATE', { money: 9 }, { kind: 'buyCards', positions: [], limit: Infinity, basket: [], money: 9 }],
  ['MARKET_STATE', { money: 9, resourcesToSell: { WOOD: 10 } }, { kind: 'sellLot', goods: { WOOD: 10 } }],
  ['CHOOSE_SACRIFICE_GAINS_STATE', { class: 'a.ActionSacrificePoints', nbPoints: 6 }, { kind: 'takePoints', points: 6 }],
  ['THEFT_STATE', { class: 'a.ActionTheft', resourceType: 'WOOD', nbResources: 2 }, { kind: 'foreign', good: 'WOOD', count: 2 }],
  ['PRODUCTION_STATE', { class: 'a.ActionMine', resourceType: 'SALT', nbResource: 2 }, { kind: 'foreign', count: 2 }],
])('in %s, %j is read', (phase, action, move) => {
  expect(readMove(phase, action)).toEqual(move);
});
