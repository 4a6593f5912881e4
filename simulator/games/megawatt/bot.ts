import { at, maxBy, sum } from '../../../src/catalogue/lists';
import { figuresFor, incomeFor } from '../../../src/catalogue/megawatt/figures';
import { bestOutput, fuelPrice, mixesFor } from '../../../src/catalogue/megawatt/fuel';
import { buildingPrices } from '../../../src/catalogue/megawatt/network';
import { plantOf } from '../../../src/catalogue/megawatt/plants';
import { ofKind } from '../../../src/protocol/action';
import {
  auctionedPlant,
  burntFuel,
  FUELS,
  fuelsFrom,
  type MegawattAction,
  type MegawattBoard,
  type MegawattPlayer,
  type MegawattState,
  outputOf,
  purchasedFuel,
} from '../../../src/protocol/megawatt';
import { actionsOf } from '../../../src/protocol/state';

interface Situation {
  board: MegawattBoard;
  step: number;
  me: MegawattPlayer;
  offers: MegawattAction[];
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
  const { plantLimit, endCities } = figuresFor(board.players.length);
  const capacity = sum(me.plants.map(housesOf));
  const replaced = me.plants.length < plantLimit ? 0 : Math.min(...me.plants.map(housesOf));
  const gain = housesOf(plant) - replaced;
  const spare = capacity - me.cities.length;
  const isWanted = gain >= (spare <= 0 ? 1 : spare <= 2 ? 2 : 4) && capacity < endCities;
  const fuelBudget = sum([...me.plants, plant].map((owned) => runningCost(board, owned)));
  return isWanted ? Math.min(plant + 2 * gain, me.money - fuelBudget) : 0;
}

function auction(situation: Situation): MegawattAction | undefined {
  const { board, offers } = situation;
  const wanted = offers.flatMap((offer) => {
    const [plant, amount] = [auctionedPlant(offer), offer.auctionValue];
    if (!plant || !amount || amount > worth(situation, plant)) return [];
    return [{ offer, value: strength(board, plant) - 0.3 * amount }];
  });
  const best = maxBy(wanted, ({ value }) => value)?.offer;
  return best ?? ofKind(offers, board.auction ? 'ActionAuctionPass' : 'ActionAuctionFold')[0];
}

function buyResources({ me, offers }: Situation): MegawattAction | undefined {
  const oneRun = sum(me.plants.map((plant) => plantOf(plant).burns));
  const modest = offers.filter((offer) => sum(Object.values(purchasedFuel(offer))) <= oneRun);
  return maxBy(modest, (offer) => {
    const { price = 0 } = offer;
    const bought = purchasedFuel(offer);
    const output = bestOutput(
      me.plants,
      fuelsFrom((fuel) => me.fuel[fuel] + bought[fuel]),
    );
    const cities = me.cities.length + Math.floor((me.money - price) / TYPICAL_CITY_PRICE);
    const powered = Math.min(output, cities);
    // Powered cities also decide the winner, which matters more as networks grow.
    return incomeFor(powered) + (powered * me.cities.length) / 2 - price;
  });
}

function buyHouse({ board, step, me, offers }: Situation): MegawattAction | undefined {
  const canPowerMore = me.cities.length < bestOutput(me.plants, me.fuel);
  const budget = canPowerMore ? me.money : me.money - SAVINGS;
  const affordable = offers.filter(({ cities, price = 0 }) => cities?.length && price <= budget);
  const best = maxBy(affordable, ({ cities = [], price = 0 }) => {
    const onward = buildingPrices({ ...board, step }, [...me.cities, ...cities.map(String)]);
    return -price - 0.1 * sum([...onward.values()].sort((a, b) => a - b).slice(0, 4));
  });
  return best ?? offers.find(({ cities }) => cities?.length === 0);
}

function consume({ me, offers }: Situation): MegawattAction | undefined {
  return maxBy(
    offers,
    (offer) =>
      100 * Math.min(outputOf(offer), me.cities.length) - sum(Object.values(burntFuel(offer))),
  );
}

function removePlant({ board, offers }: Situation): MegawattAction | undefined {
  return maxBy(offers, ({ powerPlantPrice: plant }) =>
    plant ? runningCost(board, plant) - 100 * housesOf(plant) : 0,
  );
}

const STRATEGIES: Record<string, (situation: Situation) => MegawattAction | undefined> = {
  AUCTION: auction,
  BUY_RESOURCES: buyResources,
  BUY_HOUSE: buyHouse,
  CONSUMPTION: consume,
  REMOVE_PLANT: removePlant,
};

export function bot(state: MegawattState, userId: string): MegawattAction {
  const { board } = state;
  const offers = actionsOf(state, userId);
  const me = board?.players.find((player) => player.userId === userId);
  const choice =
    board && me && STRATEGIES[state.state]?.({ board, step: Number(state.phase), me, offers });
  return choice ?? at(offers, 0);
}
