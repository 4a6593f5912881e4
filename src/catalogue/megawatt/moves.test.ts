import { expect, test } from 'vitest';
import { NO_FUEL } from './fuel';
import { readMove, readOffers } from './moves';

const auction = (kind, fields = {}) => ({ class: `any.package.${kind}`, ...fields });
const runs = { 5: { housePowered: 1, resources: { COAL: 1, OIL: 1 } } };

// prettier-ignore
test.each([
  ['AUCTION', auction('NewAuctionAction', { auctionPowerPlant: { price: 4 }, auctionValue: 6 }), { kind: 'open', plant: 4, amount: 6 }],
  ['AUCTION', auction('AuctionAction', { auctionPowerPlant: 4 }), { kind: 'raise', plant: 4, amount: 4 }],
  ['AUCTION', auction('ActionAuctionPass'), { kind: 'pass' }],
  ['AUCTION', auction('ActionAuctionFold'), { kind: 'fold' }],
  ['REMOVE_PLANT', { powerPlantPrice: 4 }, { kind: 'scrap', plant: 4 }],
  ['BUY_RESOURCES', { nbOil: 2, price: 7 }, { kind: 'buyFuel', basket: { ...NO_FUEL, OIL: 2 }, price: 7 }],
  ['BUY_RESOURCES', {}, { kind: 'buyFuel', basket: NO_FUEL, price: 0 }],
  ['BUY_HOUSE', { cities: [12], price: 10 }, { kind: 'build', cities: ['12'], price: 10 }],
  ['BUY_HOUSE', {}, { kind: 'stopBuilding' }],
  ['CONSUMPTION', { detailConsumptions: runs }, { kind: 'power', runs, burnt: { ...NO_FUEL, COAL: 1, OIL: 1 }, output: 1 }],
])('in %s, %j is read', (phase, action, move) => {
  expect(readMove(phase, action)).toEqual(move);
  expect(readOffers(phase, [action])[0].action).toBe(action);
});

test.each([
  ['AUCTION', auction('ActionBribe', { auctionPowerPlant: 4, auctionValue: 6 })],
  ['AUCTION', auction('AuctionAction', { auctionValue: 6 })],
  ['REMOVE_PLANT', {}],
  ['BUY_RESOURCES', { nbOil: 2 }],
  ['BUY_HOUSE', { cities: ['paris'] }],
  ['GAME_OVER', auction('ActionAuctionFold')],
])('in %s, %j is not guessed at', (phase, action) => {
  expect(() => readMove(phase, action)).toThrow(`means nothing in ${phase}`);
  expect(readOffers(phase, [action])).toEqual([]);
});
