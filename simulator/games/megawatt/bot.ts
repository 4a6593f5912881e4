import { at, maxBy, sum } from '../../../src/catalogue/lists';
import { figuresFor, goalsFor, incomeFor } from '../../../src/catalogue/megawatt/figures';
import { bestOutput, fuelPrice, mixesFor } from '../../../src/catalogue/megawatt/fuel';
import { type MegawattOffer, readOffers } from '../../../src/catalogue/megawatt/moves';
import { buildingPrices } from '../../../src/catalogue/megawatt/network';
import { plantOf } from '../../../src/catalogue/megawatt/plants';
import { only } from '../../../src/catalogue/moves';
import {
  FUELS,
  fuelsFrom,
  type MegawattAction,
  type MegawattBoard,
  type MegawattPhase,
  type MegawattPlayer,
  type MegawattState,
} from '../../../src/protocol/megawatt';
import { actionsOf } from '../../../src/protocol/state';

interface Situation {
  board: MegawattBoard;
  step: number;
  me: MegawattPlayer;
  offers: MegawattOffer[];
}

const TYPICAL_CITY_PRICE = 20;
/** Cash kept for the next auction when a house would power nothing. */
const SAVINGS = 60;
/** What fuel for a plant is taken to cost when the market has run out. */
const SHORTAGE_PRICE = 30;

const housesOf = (plant: number): number => plantOf(plant).houses;

function runningCost({ fuelMarket }: MegawattBoard, plant: number): number {
  const costs = mixesFor(plantOf(plant)).map((mix) =>
    sum(FUELS.map((fuel) => fuelPrice(fuel, fuelMarket[fuel], mix[fuel] ?? 0))),
  );
  return Math.min(SHORTAGE_PRICE, ...costs);
}

function strength(board: MegawattBoard, plant: number): number {
  return 10 * housesOf(plant) - 1.5 * runningCost(board, plant);
}

/** The most the bot would pay for a plant; below its number when it does not want it. */
function worth({ board, me }: Situation, plant: number): number {
  if (board.round === 1) return plant + housesOf(plant);
  const { plantLimit } = figuresFor(board.players.length);
  const { endCities } = goalsFor(board.players.length, board.forBeginners);
  const capacity = sum(me.plants.map(housesOf));
  const replaced = me.plants.length < plantLimit ? 0 : Math.min(...me.plants.map(housesOf));
  const gain = housesOf(plant) - replaced;
  const spare = capacity - me.cities.length;
  const isWanted = gain >= (spare <= 0 ? 1 : spare <= 2 ? 2 : 4) && capacity < endCities;
  const fuelBudget = sum([...me.plants, plant].map((owned) => runningCost(board, owned)));
  return isWanted ? Math.min(plant + 2 * gain, me.money - fuelBudget) : 0;
}

function auction(situation: Situation): MegawattOffer | undefined {
  const { board, offers } = situation;
  const wanted = only(offers, 'open', 'raise').filter(
    ({ plant, amount }) => amount <= worth(situation, plant),
  );
  const best = maxBy(wanted, ({ plant, amount }) => strength(board, plant) - 0.3 * amount);
  return best ?? only(offers, 'pass', 'fold')[0];
}

function buyResources({ me, offers }: Situation): MegawattOffer | undefined {
  const oneRun = sum(me.plants.map((plant) => plantOf(plant).burns));
  const modest = only(offers, 'buyFuel').filter(
    ({ basket }) => sum(Object.values(basket)) <= oneRun,
  );
  return maxBy(modest, ({ basket, price }) => {
    const output = bestOutput(
      me.plants,
      fuelsFrom((fuel) => me.fuel[fuel] + basket[fuel]),
    );
    const cities = me.cities.length + Math.floor((me.money - price) / TYPICAL_CITY_PRICE);
    const powered = Math.min(output, cities);
    // Powered cities also decide the winner, which matters more as networks grow.
    return incomeFor(powered) + (powered * me.cities.length) / 2 - price;
  });
}

function buyHouse({ board, step, me, offers }: Situation): MegawattOffer | undefined {
  const canPowerMore = me.cities.length < bestOutput(me.plants, me.fuel);
  const budget = canPowerMore ? me.money : me.money - SAVINGS;
  const affordable = only(offers, 'build').filter(({ price }) => price <= budget);
  const best = maxBy(affordable, ({ cities, price }) => {
    const onward = buildingPrices({ ...board, step }, [...me.cities, ...cities]);
    return -price - 0.1 * sum([...onward.values()].sort((a, b) => a - b).slice(0, 4));
  });
  return best ?? only(offers, 'stopBuilding')[0];
}

function consume({ me, offers }: Situation): MegawattOffer | undefined {
  return maxBy(
    only(offers, 'power'),
    ({ output, burnt }) => 100 * Math.min(output, me.cities.length) - sum(Object.values(burnt)),
  );
}

function removePlant({ board, offers }: Situation): MegawattOffer | undefined {
  return maxBy(
    only(offers, 'scrap'),
    ({ plant }) => runningCost(board, plant) - 100 * housesOf(plant),
  );
}

const STRATEGIES: Record<MegawattPhase, (situation: Situation) => MegawattOffer | undefined> = {
  AUCTION: auction,
  BUY_RESOURCES: buyResources,
  BUY_HOUSE: buyHouse,
  CONSUMPTION: consume,
  REMOVE_PLANT: removePlant,
};

export function bot(state: MegawattState, userId: string): MegawattAction {
  const { board } = state;
  const offers = readOffers(state.state, actionsOf(state, userId));
  const me = board?.players.find((player) => player.userId === userId);
  const strategy = STRATEGIES[state.state as MegawattPhase];
  const choice = board && me && strategy({ board, step: Number(state.phase), me, offers });
  return (choice ?? at(offers, 0)).action;
}
