import { expect, test } from 'vitest';
import { NO_FUEL } from '../../catalogue/megawatt/fuel';
import { unburnable } from './waste';

// Plant 8 burns 3 coal, plant 5 burns 2 coal or oil, and plant 9 burns 1 oil.
test.each([
  [[8], {}, { COAL: 2 }, { COAL: 2 }],
  [[8], { COAL: 1 }, { COAL: 2 }, {}],
  [[8], {}, { COAL: 6 }, {}],
  [[5], {}, { COAL: 1, OIL: 1 }, {}],
  [[8, 9], {}, { COAL: 1, OIL: 1 }, { COAL: 1 }],
])('plants %j with %j, buying %j, cannot burn %j', (plants, fuel, basket, wasted) => {
  const player = { plants, fuel: { ...NO_FUEL, ...fuel } };
  expect(unburnable(player, { ...NO_FUEL, ...basket })).toEqual({ ...NO_FUEL, ...wasted });
});
