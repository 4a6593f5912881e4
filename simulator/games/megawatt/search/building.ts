import { at } from '../../../../src/catalogue/lists';
import { incomeFor } from '../../../../src/catalogue/megawatt/figures';
import type { MegawattAction } from '../../../../src/protocol/megawatt';
import { houseIn, STOP_BUILDING } from '../buyHouse';
import { goalsOf, type Megawatt, mostCities, playerAt } from '../state';
import { billsFor, type Site, sitesOf } from './expansion';
import { outputWith } from './runs';
import { apparentMoney } from './secrets';
import type { MegawattWeights } from './weights';

/** From this round on a bot ends the game if it can, even to lose it. */
const LAST_PATIENT_ROUND = 20;
/** How many cities ahead a choice of city looks. */
const FORESIGHT = 4;
/** A city that is dearer than the cheapest by more than so many Elektro is not looked at. */
const DOUBT = 4;
/** In rounds. */
const QUICK_PAYBACK = 2;

function outputOf(state: Megawatt, seat: number): number {
  const { plants, fuel } = playerAt(state, seat);
  return outputWith(plants, fuel, state.fuelMarket);
}

/** Whether a seat that ends the game so would win it, if those who have yet to build do their best. */
function wouldWin(state: Megawatt, seat: number, powered: number, money: number): boolean {
  return state.players.every(({ cities }, rival) => {
    if (rival === seat) return true;
    const [output, fortune] = [outputOf(state, rival), apparentMoney(state, rival)];
    const bills = state.queue.includes(rival)
      ? billsFor(sitesOf(state, rival), fortune, output - cities.length)
      : [];
    const theirs = Math.min(output, cities.length + bills.length);
    return powered > theirs || (powered === theirs && money > fortune - (bills.at(-1) ?? 0));
  });
}

/** Whether to build another house, where the end of the game settles it. */
function verdictOn(state: Megawatt, seat: number, sites: Site[]): boolean | undefined {
  const { cities, money } = playerAt(state, seat);
  const { endCities } = goalsOf(state);
  const output = outputOf(state, seat);
  if (mostCities(state) >= endCities) return cities.length < output;
  const missing = endCities - cities.length;
  const bills = billsFor(sites, money, Math.max(missing, output - cities.length));
  if (bills.length < missing) return undefined;
  const powered = Math.min(output, cities.length + bills.length);
  if (wouldWin(state, seat, powered, money - (bills.at(-1) ?? 0))) return true;
  return missing === 1 ? false : undefined;
}

/** The cities worth a look: the cheap ones, and first those that lead to other cheap ones. */
function choicesAmong(sites: Site[], money: number, { onward }: MegawattWeights): Site[] {
  const dearest = Math.min(money, Math.min(...sites.map(({ price }) => price)) + DOUBT);
  const cheap = sites.filter(({ price }) => price <= dearest);
  if (cheap.length < 2) return cheap;
  return cheap
    .map((site) => ({
      site,
      cost: site.price + onward * (billsFor(sites, Infinity, FORESIGHT, site).at(-1) ?? 0),
    }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ site }) => site);
}

/** Whether a powered house soon pays for itself, and opens no city to the rivals. */
function isPlainGain(state: Megawatt, cities: number, price: number): boolean {
  const beginsStep2 = state.step === 1 && cities + 1 === goalsOf(state).step2Cities;
  return !beginsStep2 && price <= QUICK_PAYBACK * (incomeFor(cities + 1) - incomeFor(cities));
}

export function houses(state: Megawatt, seat: number, weights: MegawattWeights): MegawattAction[] {
  const { cities, money } = playerAt(state, seat);
  const sites = sitesOf(state, seat);
  const choices = choicesAmong(sites, money, weights);
  if (choices.length === 0) return [STOP_BUILDING];
  const builds = choices.map(({ city, price }) => houseIn(city, price));
  const verdict = verdictOn(state, seat, sites);
  const isLastRound = mostCities(state) >= goalsOf(state).endCities;
  if (!isLastRound && state.round > LAST_PATIENT_ROUND) return builds;
  // A verdict that rests on a guess at hidden money is left for the rollouts to check.
  const isSure = verdict !== undefined && (isLastRound || state.options.money === 'open');
  if (isSure) return verdict ? builds : [STOP_BUILDING];
  const { price } = at(choices, 0);
  const isPowered = cities.length < outputOf(state, seat);
  if (verdict === undefined && isPowered && isPlainGain(state, cities.length, price)) return builds;
  const isWanted = isPowered || money - price >= weights.savings || price <= weights.cheapHouse;
  return builds.toSpliced((verdict ?? isWanted) ? 1 : 0, 0, STOP_BUILDING);
}
