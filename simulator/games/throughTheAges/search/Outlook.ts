import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import {
  MOST_HAPPINESS,
  rowOf,
  YELLOW_TRACK,
} from '../../../../src/catalogue/throughTheAges/figures';
import type { Stat, Stats } from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Goods } from '../../../../src/protocol/throughTheAges';
import { type Estate, estateOf } from '../civilisation/estate';
import { held } from '../civilisation/goods';
import { type Ratings, ratingsAt, ratingsOf } from '../civilisation/ratings';
import { type Ages, rivalsOf } from '../state';
import { turnsLeft } from './calendar';
import type { AgesWeights } from './weights';

type Stock = 'science' | 'resources' | 'food';

/** The turns left at which goods are worth their weights, and those of a whole game. */
const MIDGAME = 10;
const WHOLE_GAME = 20;

/** Worth 1 for the first unit, and half of that for one more at `plenty`. */
export function tapered(amount: number, plenty: number): number {
  return amount > 0 ? plenty * Math.log(1 + amount / plenty) : amount;
}

/** From −1 to 1, and half-way there at `half`. */
const leaning = (gap: number, half: number): number => gap / (Math.abs(gap) + half);

/** The yellow track without its steps, a little ahead: one worker should not bear a whole step. */
const mouths = (bank: number): number => (19 - bank) / 4;
const facesWanted = (bank: number): number => Math.max((18.5 - bank) / 3.5, 8.5 - bank / 2);

export function rivalStrengths(state: Ages, seat: number): Map<number, number> {
  return new Map(rivalsOf(state, seat).map((rival) => [rival, ratingsAt(state, rival).strength]));
}

/** What each figure of a civilisation is worth to it, from here to the end of the game. */
export class Outlook {
  readonly estate: Estate;
  readonly ratings: Ratings;
  /** The turns after this one. */
  readonly later: number;
  /** Goods are worth more while there is time to make something of them. */
  readonly use: number;
  readonly action: number;
  readonly worker: number;
  private readonly prices: Record<Stock, number>;

  constructor(
    readonly state: Ages,
    readonly seat: number,
    readonly weights: AgesWeights,
    private readonly rivals = rivalStrengths(state, seat),
  ) {
    this.estate = estateOf(state, seat);
    this.ratings = ratingsOf(this.estate);
    this.later = turnsLeft(state);
    this.use = Math.sqrt(this.later / MIDGAME);
    this.action = weights.action * this.use;
    this.worker =
      weights.worker * this.later + weights.lateWorker * Math.min(this.later, MIDGAME / 2);
    this.prices = {
      science: this.priceOf('science'),
      resources: this.priceOf('resources'),
      food: this.priceOf('food'),
    };
  }

  /** By how much it outdoes the weakest rival. */
  get lead(): number {
    return this.ratings.strength - Math.min(...this.rivals.values());
  }

  /** The worth of having so much of a stat. */
  level(stat: Stat, amount: number): number {
    const { weights, later } = this;
    const { yellowBank } = this.estate.player;
    // The sum of `use` over the productions to come.
    const harvests = (Math.max(0, later - 0.5) * this.use) / 1.5;
    const growth = 1 + weights.ageGrowth * this.state.age;
    switch (stat) {
      case 'culture':
        return amount * (1 + later * (1 - (weights.patience * later) / WHOLE_GAME));
      case 'science':
        return harvests * weights.scienceRate * tapered(amount, weights.sciencePlenty * growth);
      case 'resources':
        return harvests * weights.resourceRate * tapered(amount, weights.resourcePlenty * growth);
      case 'food':
        return (
          harvests * weights.foodRate * tapered(amount - mouths(yellowBank), weights.foodPlenty) +
          later * weights.hunger * Math.min(0, amount - rowOf(YELLOW_TRACK, yellowBank).consumption)
        );
      case 'happiness':
        return (
          later *
          weights.unrest *
          Math.min(0, Math.min(amount, MOST_HAPPINESS) - facesWanted(yellowBank))
        );
      case 'strength':
        return this.might(amount);
      case 'civilActions':
        return later * weights.civilTotal * tapered(amount - 4, 4);
      case 'militaryActions':
        return later * weights.militaryTotal * tapered(amount - 2, 2);
      case 'yellowTokens':
        return later * weights.yellowToken * amount;
      case 'blueTokens':
      case 'colonisation':
      case 'handLimits':
        return later * weights.blueToken * amount;
    }
  }

  /** What some stats would add, `times` over, in place of some others. */
  gain(stats: Stats = {}, times = 1, replaced: Stats = {}): number {
    let total = 0;
    for (const key in stats) total += this.shift(key as Stat, stats, times, replaced);
    for (const key in replaced)
      if (!(key in stats)) total += this.shift(key as Stat, stats, times, replaced);
    return total;
  }

  /** What goods are usually worth, to spend or to gain. */
  price({ culture = 0, science = 0, resources = 0, food = 0, unitResources = 0 }: Goods): number {
    const { prices } = this;
    return (
      culture +
      science * prices.science +
      (resources + unitResources / 2) * prices.resources +
      food * prices.food
    );
  }

  /** The worth of having so much in stock. */
  stock(good: Stock, amount: number): number {
    const { weights } = this;
    return this.use * weights[good] * tapered(amount, weights[`${good}Hoard`]);
  }

  private priceOf(good: Stock): number {
    const usual = (held(this.estate.player, good) + this.ratings[good]) / 2;
    return this.weights.thrift * (this.stock(good, usual + 1) - this.stock(good, usual));
  }

  private shift(stat: Stat, stats: Stats, times: number, replaced: Stats): number {
    const now = this.ratings[stat];
    const change = times * ((stats[stat] ?? 0) - (replaced[stat] ?? 0));
    return change === 0 ? 0 : this.level(stat, now + change) - this.level(stat, now);
  }

  /** Strength counts against the rivals', for events and attacks to come, and in a declared war. */
  private might(strength: number): number {
    const { weights, state, seat, rivals } = this;
    const age = Math.min(3, Math.max(1, state.age));
    let standing = 0;
    let strongest = 0;
    for (const other of rivals.values()) {
      standing += (2 * leaning(strength - other, weights.mightGap * age)) / rivals.size;
      strongest = Math.max(strongest, other);
    }
    const peril = state.options.peaceful ? 0 : weights.weakness * Math.max(0, strongest - strength);
    let total =
      Math.min(1, (this.later + 0.5) / 3) *
      ((weights.might + weights.mightGrowth * (age - 1)) * standing +
        weights.strength * tapered(strength, 10 * age) -
        peril);
    for (const { card, by, on } of state.wars) {
      if (by !== seat && on !== seat) continue;
      const reprisal = state.active === by ? weights.reprisal * age : 0;
      const gap =
        by === seat
          ? strength - (rivals.get(on) ?? 0) - reprisal
          : strength - (rivals.get(by) ?? 0) + reprisal;
      total += gap + 2 * cardOf(card).level * leaning(gap, 1);
    }
    return total;
  }
}
