import { expect, test } from 'vitest';
import { sum } from '../lists';
import { LINKS, REGIONS } from './france';
import { buildingPrices } from './network';
import { routeTo } from './route';

test('a first city needs no link', () => {
  expect(routeTo(REGIONS, [], 'lyon')).toEqual({ cities: ['lyon'], cost: 0 });
});

test('a route stays within the regions in play', () => {
  expect(routeTo(['southEast'], ['nimes'], 'toulon').cities).toEqual([
    'nimes',
    'aix-en-provence',
    'marseille',
    'toulon',
  ]);
  expect(routeTo(REGIONS, ['dijon'], 'reims').cost).toBe(28);
  expect(routeTo(['east', 'centre'], ['mulhouse'], 'paris-2').cities).not.toContain('nancy');
});

test('the links of every route add up to what the rules charge', () => {
  const owned = ['paris-1', 'marseille'];
  for (const [city, price] of buildingPrices({ regions: REGIONS, step: 1, houses: {} }, owned)) {
    const { cities, cost } = routeTo(REGIONS, owned, city);
    const links = cities
      .slice(1)
      .map((end, index) =>
        LINKS.find(
          ({ from, to }) => [from, to].includes(end) && [from, to].includes(cities[index]),
        ),
      );
    expect(owned).toContain(cities[0]);
    expect([cost, sum(links.map((link) => link.cost))]).toEqual([price - 10, price - 10]);
  }
});
