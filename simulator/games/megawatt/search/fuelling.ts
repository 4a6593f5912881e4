import { at, maxBy } from '../../../../src/catalogue/lists';
import { incomeFor } from '../../../../src/catalogue/megawatt/figures';
import { FUEL_SLOTS, type Runs, waysToRun } from '../../../../src/catalogue/megawatt/fuel';
import { FUELS, type Fuels, type MegawattAction } from '../../../../src/protocol/megawatt';
import { isEqual } from '../../../../src/protocol/patch';
import { canBuy, purchaseOf } from '../buyResources';
import { consumptionOf } from '../consumption';
import { goalsOf, type Megawatt, mostCities, playerAt } from '../state';
import { billsFor, countWithin, sitesOf } from './expansion';
import { shortfallOf, tokenPrice } from './plants';
import { capacityOf, type Run, runsOf } from './runs';
import { apparentMoney } from './secrets';
import type { MegawattWeights } from './weights';

/** No network grows by more in a round. */
const LONGEST_SPURT = 7;
/** A run that seems worse than the best by more than so many Elektro is not looked at. */
const DOUBT = 5;

function mayEndThisRound(state: Megawatt): boolean {
  const { endCities } = goalsOf(state);
  if (mostCities(state) + LONGEST_SPURT < endCities) return false;
  return state.players.some(({ cities }, seat) => {
    const missing = endCities - cities.length;
    return billsFor(sitesOf(state, seat), apparentMoney(state, seat), missing).length === missing;
  });
}

/** Adds the tokens that will be dearer next round, while `spare` money lasts. */
function withStores(
  state: Megawatt,
  seat: number,
  run: Run,
  spare: number,
  bargain: number,
): Fuels {
  const { plants, fuel: held } = playerAt(state, seat);
  const shortfall = shortfallOf(state);
  const basket = { ...run.basket };
  let left = spare;
  for (const fuel of FUELS) {
    const slots = FUEL_SLOTS[fuel];
    // Only what is burnt this round is worth storing.
    if (run.basket[fuel] === 0 && run.output < capacityOf(plants)) continue;
    for (let more = run.basket[fuel] + held[fuel]; more > 0; more--) {
      const slot = state.fuelMarket[fuel] - basket[fuel] - 1;
      const price = slots[slot] ?? Infinity;
      const later =
        slots[Math.floor(slot - shortfall[fuel])] ?? (shortfall[fuel] > 0 ? Infinity : 0);
      if (price > left || later - price < bargain) break;
      if (!canBuy(state, seat, { ...basket, [fuel]: basket[fuel] + 1 })) break;
      basket[fuel] += 1;
      left -= price;
    }
  }
  return basket;
}

/** Fuel for the most profitable runs, given the cities that the rest of the money would buy. */
export function baskets(state: Megawatt, seat: number, weights: MegawattWeights): MegawattAction[] {
  const { plants, fuel, money, cities } = playerAt(state, seat);
  const bills = billsFor(sitesOf(state, seat), money, capacityOf(plants) - cities.length);
  const mayEnd = mayEndThisRound(state);
  const premium = mayEnd ? weights.lastPoweredCity : weights.poweredCity;
  const plans = runsOf(plants, fuel, state.fuelMarket)
    .filter(({ price }) => price <= money)
    .map((run) => {
      const powered = Math.min(run.output, cities.length + countWithin(bills, money - run.price));
      const spare = money - run.price - (bills[powered - cities.length - 1] ?? 0);
      return { run, spare, powered, worth: incomeFor(powered) + premium * powered - run.price };
    })
    .sort((a, b) => b.worth - a.worth || b.run.output - a.run.output);
  const best = at(plans, 0);
  const doubt = mayEnd ? DOUBT + premium : DOUBT;
  const choices = plans
    .filter(
      ({ worth, powered }) => worth >= best.worth - doubt && (powered > 0 || best.powered === 0),
    )
    .map(({ run }) => run.basket);
  const stored = withStores(state, seat, best.run, best.spare, weights.bargain);
  choices.splice(mayEnd ? 1 : 0, 0, stored);
  return choices
    .filter((basket, index) => choices.findIndex((other) => isEqual(other, basket)) === index)
    .map((basket) => purchaseOf(state, basket));
}

/** Powers all the cities that it can, with the fuel that is cheapest to replace. */
export function burning(state: Megawatt, seat: number): MegawattAction[] {
  const { plants, fuel, cities } = playerAt(state, seat);
  const worthOf = (runs: Runs): number => {
    let [output, bill] = [0, 0];
    for (const { housePowered, resources } of Object.values(runs)) {
      output += housePowered;
      for (const name of FUELS) bill += (resources[name] ?? 0) * tokenPrice(state, name);
    }
    return 1000 * Math.min(output, cities.length) - bill;
  };
  return [consumptionOf(maxBy(waysToRun(plants, fuel), worthOf) ?? {})];
}
