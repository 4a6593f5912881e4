import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import {
  GREENERY_PLANTS,
  METAL_WORTH,
  MILESTONE_COST,
  TEMPERATURE_HEAT,
} from '../../../../src/catalogue/terraforming/figures';
import type { Card, Parameter, Tag } from '../../../../src/catalogue/terraforming/vocabulary';
import type { Goods } from '../../../../src/protocol/terraforming';
import { portion } from '../../../engine/portion';
import { charterOf } from '../counts';
import { type Player, playerAt, type Terraforming } from '../state';
import { type Ambitions, ambitionsOf, type Asset } from './goals';
import { horizonOf, livesOf, stepsOpen } from './horizon';
import { isRacing, RACING_POINT, stepPrice } from './race';
import type { Judgement } from './weights';

/** What things are worth in one generation, in points of the final score. */
export interface Prices {
  /** The generations until then, and those that follow it. */
  wait: number;
  left: number;
  /** A M€ in each of the generations that follow. */
  income: number;
  rating: number;
  card: number;
  steps: Record<Parameter, number>;
  stock: Goods;
  /** The first step of each production. */
  production: Goods;
}

const STEP_WEIGHTS = {
  temperature: 'temperatureStep',
  oxygen: 'oxygenStep',
  oceans: 'oceansStep',
  venus: 'venusStep',
} as const;

/** A M€ that is left at the end, where it only breaks a tie. */
const TIE_BREAK = 0.005;

/** A position as one seat judges it. What is costly is worked out when first needed. */
export class Outlook {
  readonly player: Player;
  readonly horizon: number;
  readonly lives: Record<Parameter, number>;
  readonly isRacing: boolean;
  readonly point: number;
  /** The cards in play that react to something. */
  readonly reacting: Card[] = [];
  /** The tags that cards in play give a point for, once for each card. */
  readonly scoredTags: Tag[] = [];
  /** The M€ that each metal pays. */
  readonly rates = { ...METAL_WORTH };
  /** The worth of the best cell, by tile and site. */
  readonly bestCells = new Map<string, number>();
  readonly now: Prices;
  private readonly later: Prices[] = [];
  private knownAmbitions?: Ambitions;

  constructor(
    readonly state: Terraforming,
    readonly seat: number,
    readonly weights: Judgement,
  ) {
    this.player = playerAt(state, seat);
    this.horizon = horizonOf(state, weights);
    this.lives = livesOf(state, this.horizon, weights);
    this.isRacing = isRacing(state);
    this.point = this.isRacing ? RACING_POINT : 1;
    for (const { id } of this.player.played) {
      const card = cardOf(id);
      if (card.triggers) this.reacting.push(card);
      if (typeof card.points === 'object' && Array.isArray(card.points.per))
        this.scoredTags.push(...card.points.per);
      this.rates.steel += card.always?.worth?.steel ?? 0;
      this.rates.titanium += card.always?.worth?.titanium ?? 0;
    }
    this.now = this.pricesAfter(0);
  }

  get ambitions(): Ambitions {
    const { state, seat, horizon, weights } = this;
    const price = MILESTONE_COST * this.money(horizon / 2);
    return (this.knownAmbitions ??= ambitionsOf(state, seat, horizon, price, weights));
  }

  pull(asset: Asset): number {
    return this.ambitions.pulls.get(asset) ?? 0;
  }

  /** A M€, with so many generations to follow. It compounds, as it could be invested. */
  money(left: number): number {
    return this.weights.money * (1 + this.weights.growth) ** left;
  }

  /** A M€ that is not spent in this generation. */
  get keptMoney(): number {
    const { horizon, weights } = this;
    const invested = weights.thrift * this.money(Math.max(0, horizon - 1));
    return Math.max(TIE_BREAK, invested * Math.min(1, horizon));
  }

  /** To the nearest half generation. */
  after(wait: number): Prices {
    const halves = Math.round(2 * Math.min(wait, this.horizon));
    if (halves === 0) return this.now;
    return (this.later[halves] ??= this.pricesAfter(Math.min(halves / 2, this.horizon)));
  }

  /** The prices that stand for all the generations from one on. */
  midway({ wait, left }: Prices): Prices {
    return this.after(wait + left / 2);
  }

  private income(left: number): number {
    return (this.money(Math.max(0, left)) - this.weights.money) / this.weights.growth;
  }

  private step(parameter: Parameter, left: number): number {
    const { state, weights } = this;
    if (stepsOpen(state, parameter) === 0) return 0;
    const rating = this.point + this.income(left);
    if (this.isRacing) return rating + weights.money * stepPrice(state, this.horizon, parameter);
    return rating * weights[STEP_WEIGHTS[parameter]];
  }

  private pricesAfter(wait: number): Prices {
    const { weights, lives, rates, point } = this;
    const left = this.horizon - wait;
    const money = this.money(left);
    const income = this.income(left);
    const stepThen = (parameter: Parameter): number =>
      this.step(parameter, left) * portion(1 + lives[parameter] - wait);
    const steps = {
      temperature: stepThen('temperature'),
      oxygen: stepThen('oxygen'),
      oceans: stepThen('oceans'),
      venus: stepThen('venus'),
    };
    /** A step in each later generation in which the parameter is still open. */
    const stepsToCome = (parameter: Parameter): number => {
      const span = Math.max(0, lives[parameter] - wait);
      return span * this.step(parameter, left - (span + 1) / 2);
    };
    const { greeneryPlants = GREENERY_PLANTS, heatPays } = charterOf(this.player);
    const greenery = point * (1 + weights.greenerySite);
    const heat = (weights.heat * steps.temperature) / TEMPERATURE_HEAT;
    const heatProduction = Math.max(
      (weights.heatProduction * stepsToCome('temperature')) / TEMPERATURE_HEAT,
      heatPays ? income : 0,
    );
    // Late metal may find no card to pay for.
    const metalUse = portion(0.5 + left / 4);
    const steel = weights.steel * rates.steel * metalUse;
    const titanium = weights.titanium * rates.titanium * metalUse;
    return {
      wait,
      left,
      income,
      rating: point + income,
      card: weights.card * money * portion(0.6 + left / 5),
      steps,
      stock: {
        money,
        steel: steel * money,
        titanium: titanium * money,
        plant: (weights.plant * (greenery + steps.oxygen)) / greeneryPlants,
        energy: heat * portion(left),
        heat: Math.max(heat, heatPays ? money : 0),
      },
      production: {
        money: weights.moneyProduction * income,
        steel: steel * income,
        titanium: titanium * income,
        // The last production's plants still make greeneries.
        plant:
          (weights.plantProduction * (greenery * (left + 1) + stepsToCome('oxygen'))) /
          greeneryPlants,
        energy: (heatProduction * Math.max(0, left - 1)) / Math.max(1, left),
        heat: heatProduction,
      },
    };
  }
}
