import { sum } from '../lists';
import { cardOf } from './cards';
import { builtStagesOf, countIn, effectsOf, type Place, pointsFrom } from './city';
import { SYMBOLS } from './effects';

/** In the order shown. */
export const CATEGORIES = [
  'military',
  'treasury',
  'wonder',
  'blue',
  'science',
  'yellow',
  'purple',
  'leader',
  'black',
  'debt',
] as const;
/** The lines of a game's final count. */
export function categoriesOf(hasLeaders: boolean): (typeof CATEGORIES)[number][] {
  return CATEGORIES.filter((category) => hasLeaders || category !== 'leader');
}

export type Score = Record<(typeof CATEGORIES)[number], number>;

export const SET_POINTS = 7;
const ARISTOTLE_POINTS = 3;

export const totalScore = (score: Score): number => sum(Object.values(score));

/** The best use of the wild symbols, all together. `bonus` is what `setBonus` adds for each set. */
export function bestScience(
  counts: readonly number[],
  wilds: number,
  setBonus = 0,
): { points: number; bonus: number } {
  if (wilds === 0) {
    const sets = Math.min(...counts);
    return {
      points: sum(counts.map((count) => count ** 2)) + SET_POINTS * sets,
      bonus: setBonus * sets,
    };
  }
  return counts
    .map((_count, raised) => counts.map((count, index) => count + Number(index === raised)))
    .map((tried) => bestScience(tried, wilds - 1, setBonus))
    .reduce((best, other) =>
      other.points + other.bonus > best.points + best.bonus ? other : best,
    );
}

function scoreAsBuilt(place: Place): Score {
  const { city } = place;
  const effects = effectsOf(city);
  const symbols = (symbol: string): number =>
    effects.filter(({ science }) => science === symbol).length;
  const setBonus = effects.some(({ power }) => power === 'scienceSets') ? ARISTOTLE_POINTS : 0;
  const science = bestScience(SYMBOLS.map(symbols), symbols('wild'), setBonus);
  const score: Score = {
    military: sum(city.tokens),
    treasury: countIn(city, 'purse'),
    wonder:
      sum(builtStagesOf(city).map(({ effect }) => pointsFrom(place, effect))) +
      sum(city.buried.map((id) => 2 * cardOf(id).price)),
    blue: 0,
    science: science.points,
    yellow: 0,
    purple: 0,
    leader: science.bonus,
    black: 0,
    debt: 0 - city.debt,
  };
  for (const id of [...city.cards, ...city.leaders]) {
    const { color, effect } = cardOf(id);
    if (color in score) score[color as keyof Score] += pointsFrom(place, effect);
  }
  return score;
}

/** A city's score by category. One that may copy a guild copies the best for it. */
export function scoreOf(place: Place): Score {
  const { city, left, right } = place;
  const own = scoreAsBuilt(place);
  if (!builtStagesOf(city).some(({ effect }) => effect.power === 'copyGuild')) return own;
  return [...left.cards, ...right.cards]
    .filter((id) => cardOf(id).color === 'purple')
    .map((guild) => scoreAsBuilt({ ...place, city: { ...city, cards: [...city.cards, guild] } }))
    .reduce((best, other) => (totalScore(other) > totalScore(best) ? other : best), own);
}
