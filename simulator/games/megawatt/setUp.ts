import { range } from '../../../src/catalogue/lists';
import { figuresFor, STARTING_MONEY } from '../../../src/catalogue/megawatt/figures';
import { findCity, LINKS, REGIONS } from '../../../src/catalogue/megawatt/france';
import { NO_FUEL, STARTING_MARKET } from '../../../src/catalogue/megawatt/fuel';
import { OPTIONS } from '../../../src/catalogue/megawatt/options/schema';
import { say } from '../../../src/catalogue/megawatt/phrases';
import { PLANTS, UNUSED_PLANT } from '../../../src/catalogue/megawatt/plants';
import { withDefaults } from '../../../src/catalogue/options';
import type { TableOptions } from '../../../src/protocol/options';
import { note } from '../../engine/journal';
import { pick, type Random, shuffled } from '../../engine/random';
import type { PlayerIdentity } from '../../engine/state';
import { isForBeginners, type Megawatt, STEP_3_CARD } from './state';

const OPENING_MARKET = [3, 4, 5, 6, 7, 8, 9, 10];
// France starts its pile with plant 11.
const TOP_PLANT = 11;

function touches(region: string, block: string[]): boolean {
  return LINKS.some(({ from, to }) => {
    const ends = [from, to].map((city): string => findCity(city)?.region ?? '');
    return ends.includes(region) && ends.some((end) => block.includes(end));
  });
}

function drawRegions(random: Random, count: number): string[] {
  const block = [pick(random, REGIONS)];
  while (block.length < count) {
    const bordering = REGIONS.filter((region) => !block.includes(region) && touches(region, block));
    block.push(pick(random, bordering));
  }
  return REGIONS.filter((region) => block.includes(region));
}

export function setUp(
  identities: PlayerIdentity[],
  random: Random,
  given?: TableOptions,
): Megawatt {
  const options = withDefaults(OPTIONS, given);
  const { regions, removedPlants } = figuresFor(identities.length);
  const setAside = [...OPENING_MARKET, TOP_PLANT, UNUSED_PLANT];
  const prices = PLANTS.map((plant) => plant.price).filter((price) => !setAside.includes(price));
  const others = shuffled(random, prices);
  const order = shuffled(random, range(identities.length));
  const state: Megawatt = {
    players: identities.map((identity) => ({
      ...identity,
      money: STARTING_MONEY,
      plants: [],
      fuel: { ...NO_FUEL },
      cities: [],
    })),
    options,
    random,
    journal: [],
    phase: 'AUCTION',
    round: 1,
    step: 1,
    regions: drawRegions(random, regions),
    order,
    queue: [...order],
    market: [...OPENING_MARKET],
    pile: [TOP_PLANT, ...others.slice(removedPlants)],
    scrapped: others.slice(0, removedPlants),
    step2Scrapped: false,
    step3Card: 'inPile',
    fuelMarket: { ...STARTING_MARKET },
    houses: {},
  };
  if (!isForBeginners(state)) state.pile.push(STEP_3_CARD);
  note(state, null, say('firstRound'));
  return state;
}
