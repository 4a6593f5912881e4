import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { choosable } from './choosable';
import { countAfter, slotsOf } from './FuelTracks/slots';

function choosableAt(name: string, picks = {}, keep: (action) => boolean = () => true) {
  const { state, viewer } = JSON.parse(
    readFileSync(`fixtures/moments/megawatt/${name}.json`, 'utf8'),
  );
  return choosable(
    { state, userId: viewer.userId },
    (state.actions?.[viewer.userId] ?? []).filter(keep),
    picks,
  );
}

test('nothing may be chosen without offers', () => {
  expect(choosableAt('waiting')).toEqual({});
  expect(choosableAt('house', { city: 'Nice' }, () => false)).toEqual({});
});

test('a bid starts at the least for the plant picked', () => {
  expect(choosableAt('opening').auction).toMatchObject({ plant: 6, amount: 6, isRunning: false });
  expect(choosableAt('opening', { bid: { plant: 17 } }).auction).toMatchObject({
    amount: 17,
    range: { lowest: 17, highest: 77 },
  });
  expect(choosableAt('raise').auction).toMatchObject({ plant: 23, amount: 24, isRunning: true });
});

test('the plant just bought cannot be scrapped', () => {
  const { scrap } = choosableAt('remove-plant', { plant: 30 });
  expect([...scrap.offers.keys()]).toEqual([11, 21, 31]);
  expect(scrap.picked).toBeUndefined();
});

test('a city may be chosen only if it is offered, whatever it costs', () => {
  const picks = { city: 'Nice' };
  expect(choosableAt('house', picks).build.picked).toMatchObject({ cities: ['nice'], price: 23 });
  const { build } = choosableAt('house', picks, ({ cities }) => cities[0] !== 'nice');
  expect([build.offers.has('nice'), build.picked]).toEqual([false, undefined]);
});

test('coal and oil compete for the room of a hybrid plant', () => {
  const basket = choosableAt('first-fuel').fuel.withCount('COAL', 3);
  const { fuel } = choosableAt('first-fuel', { basket });
  expect(fuel.offers[fuel.withCount('OIL', 1)].basket).toMatchObject({ COAL: 3, OIL: 1 });
  expect(fuel.withCount('OIL', 2)).toBeUndefined();
});

test('stopping a plant leaves the others running, and one without fuel has no switch', () => {
  const { power } = choosableAt('consumption');
  expect([power.powering.output, power.powered]).toEqual([13, 10]);
  const after = choosableAt('consumption', { runs: power.plants.get(28).toggled }).power;
  expect(Object.keys(after.powering.runs)).toEqual(['20', '29']);
  expect([...choosableAt('consumption-no-fuel').power.plants.keys()]).toEqual([28]);
});

test('a slot gives its tokens one by one, with all the cheaper ones, and then takes them back', () => {
  const [one, two, three] = slotsOf('COAL', 20);
  const upToFour = (count: number) => count <= 4;
  expect(two).toEqual({ price: 2, ranks: [0, 1, 2] });
  expect(countAfter(one, 0, upToFour)).toBeUndefined();
  expect([0, 1, 2].map((taken) => countAfter(two, taken, upToFour))).toEqual([1, 2, 0]);
  expect([0, 3, 4].map((taken) => countAfter(three, taken, upToFour))).toEqual([3, 4, 2]);
});
