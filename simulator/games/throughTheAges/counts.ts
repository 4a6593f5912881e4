import { sum } from '../../../src/catalogue/lists';
import { forPlayers } from '../../../src/catalogue/throughTheAges/figures';
import { mapGoods } from '../../../src/catalogue/throughTheAges/goods';
import type {
  Amount,
  Count,
  Holding,
  Stat,
} from '../../../src/catalogue/throughTheAges/vocabulary';
import type { Figures, Goods } from '../../../src/protocol/throughTheAges';
import { type Estate, estateOf } from './civilisation/estate';
import { figuresOf } from './civilisation/figures';
import { HOLDINGS, tally } from './civilisation/holdings';
import { mineOutput } from './civilisation/ratings';
import { MEASURES, seatsNamed } from './ranks';
import { type Ages, type Origin, rivalsOf, seatsInPlay } from './state';

interface Counting extends Origin {
  state: Ages;
  estate: Estate;
  figures: Figures;
}

const OF_THEATERS: Holding[] = ['theaters', 'bestTheaterCulture', 'libraryTheaterPairs'];
const OF_LABS: Holding[] = ['labs', 'labLevels', 'bestLabLevel'];
const URBAN_STATS: Stat[] = ['culture', 'science', 'strength'];

/** What a leader adds to the output of some buildings. */
function leaderOutput(estate: Estate, holdings: Holding[], stats: Stat[]): number {
  const bonuses = estate.sources
    .flatMap(({ powers }) => powers.bonuses ?? [])
    .filter(({ per }) => holdings.includes(per));
  return sum(
    bonuses.flatMap((bonus) =>
      stats.map((stat) => (bonus.stats[stat] ?? 0) * HOLDINGS[bonus.per](estate)),
    ),
  );
}

function rivalsAbove({ state, seat }: Counting, measure: (typeof MEASURES)['culture']): number {
  return rivalsOf(state, seat).filter((rival) => measure(state, rival) > measure(state, seat))
    .length;
}

const COUNTS: Record<Exclude<Count, Holding | keyof Figures>, (counting: Counting) => number> = {
  halfDiscontent: ({ figures }) => Math.ceil(figures.discontent / 2),
  contentWorkersOverTen: ({ estate, figures }) =>
    Math.max(
      0,
      sum(Object.values(estate.player.workers)) + figures.idleWorkers - figures.discontent - 10,
    ),
  farmOutput: ({ estate }) => tally(estate, ['farm'], ({ output }) => output.food ?? 0),
  mineOutput: ({ estate }) => mineOutput(estate),
  lowestRate: ({ figures }) =>
    Math.min(figures.cultureRate, figures.scienceRate, figures.foodRate, figures.resourceRate),
  theaterAndLibraryCulture: ({ estate }) =>
    tally(estate, ['theater', 'library'], ({ output }) => output.culture ?? 0) +
    leaderOutput(estate, OF_THEATERS, ['culture']),
  urbanOutput: ({ estate }) =>
    tally(estate, ['urban'], ({ output }) => sum(URBAN_STATS.map((stat) => output[stat] ?? 0))) +
    leaderOutput(estate, [...OF_THEATERS, ...OF_LABS], URBAN_STATS),
  hasFoodSurplus: ({ figures }) => Number(figures.foodRate > figures.consumption),
  isAmongTwoStrongest: ({ state, seat }) =>
    Number(seatsNamed(state, 'twoStrongest').includes(seat)),
  strongerRivals: (counting) => rivalsAbove(counting, MEASURES.strength),
  moreCulturedRivals: (counting) => rivalsAbove(counting, MEASURES.culture),
  margin: ({ margin = 0 }) => margin,
  marginFifths: ({ margin = 0 }) => Math.floor(margin / 5),
};

const isKeyOf = <T extends object>(table: T, key: PropertyKey): key is keyof T => key in table;

function countOf(state: Ages, origin: Origin, count: Count): number {
  const estate = estateOf(state, origin.seat);
  if (isKeyOf(HOLDINGS, count)) return HOLDINGS[count](estate);
  const figures = figuresOf(estate);
  return isKeyOf(COUNTS, count)
    ? COUNTS[count]({ ...origin, state, estate, figures })
    : figures[count];
}

/** What an amount comes to for the seat that acts. */
export function goodsIn(
  state: Ages,
  origin: Origin,
  { goods, per, plus = 0, byPlayers }: Amount,
): Goods {
  if (!per) return goods;
  const scale = byPlayers ? forPlayers(byPlayers, seatsInPlay(state).length) : 1;
  const times = (countOf(state, origin, per) + plus) * scale;
  return mapGoods(goods, (count) => count * times);
}
