import { sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/sevenWonders/cards';
import {
  coinsFrom,
  faceOf,
  leaderPrice,
  nextStageOf,
  type Place,
  placeOf,
  pointsFrom,
} from '../../../../src/catalogue/sevenWonders/city';
import {
  AGES,
  type Countable,
  type Effect,
  TURNS,
  victoryPoints,
} from '../../../../src/catalogue/sevenWonders/effects';
import { bestScience } from '../../../../src/catalogue/sevenWonders/score';
import { portion } from '../../../engine/portion';
import type { Player, SevenWonders } from '../state';
import { GAME_TURNS, growthOf, turnsLeftIn } from './calendar';
import { addSymbol, chainsAfter, holdingsOf } from './holdings';
import { type Neighbourhood, supplyWorth } from './supply';
import type { WondersWeights } from './weights';

/** Foresees what a card, a stage or a coin would add to one city's final score. */
export class Outlook {
  readonly place: Place<Player>;
  readonly turnsLeft: number;
  private readonly around: Neighbourhood;
  /** The share of the game that is still to be played. */
  private readonly future: number;
  private supplyNow: number | undefined;

  constructor(
    private readonly state: SevenWonders,
    seat: number,
    readonly weights: WondersWeights,
  ) {
    this.place = placeOf(state.players, seat);
    const { city, left, right } = this.place;
    this.around = {
      own: holdingsOf(city, weights.flexibility),
      left: holdingsOf(left, weights.flexibility),
      right: holdingsOf(right, weights.flexibility),
    };
    this.turnsLeft = turnsLeftIn(state);
    this.future = this.turnsLeft / GAME_TURNS;
  }

  /** All that the city promises beyond its score so far. */
  promise(): number {
    const { city } = this.place;
    const { own } = this.around;
    let worth =
      this.purse(city.coins) - own.counts.purse + this.supply() + this.conflicts(own.shields);
    worth += this.sciencePromise(own.symbols, own.wilds) + this.laterStages(city.stages);
    for (const effect of own.others) {
      worth += this.counted(effect) - this.countedToday(effect) + this.lasting(effect);
    }
    for (const id of city.cards) worth += this.weights.chain * chainsAfter(id, this.state.age - 1);
    const held = city.leaderHand
      .map((id) => Math.max(0, this.card(id) + this.coins(-leaderPrice(this.place, id))))
      .sort((a, b) => b - a);
    return worth + this.weights.heldLeader * sum(held.slice(0, this.recruitmentsLeft()));
  }

  /** Gaining so many coins, or spending them if negative. */
  coins(change: number): number {
    const { coins } = this.place.city;
    return this.purse(Math.max(0, coins + change)) - this.purse(coins);
  }

  /** Building a card or recruiting a leader, for nothing. */
  card(id: string): number {
    const { color, effect } = cardOf(id);
    return this.effect(effect, color) + this.weights.chain * chainsAfter(id, this.state.age);
  }

  nextStage(): number {
    const { city } = this.place;
    const forgone = this.laterStages(city.stages) - this.laterStages(city.stages + 1);
    return this.effect(nextStageOf(city)?.effect ?? {}, 'stage') - forgone;
  }

  /** What an effect is worth only for the turns that it still has to serve. */
  lasting({ rebate, bonusOn, power }: Effect): number {
    const { weights, future } = this;
    if (rebate) return weights.rebate * growthOf(rebate, this.turnsLeft);
    if (bonusOn) return weights.bonus * future;
    switch (power) {
      case 'lastCard':
        return (weights.lastCard * Math.ceil((this.turnsLeft + 1) / TURNS)) / AGES;
      case 'freeLeaders':
        return (weights.freeLeaders * (AGES - Math.max(1, this.state.age))) / (AGES - 1);
      case 'freeGuilds':
      case 'scienceSets':
        return weights[power] * portion(this.turnsLeft / TURNS);
      case 'freeBuild':
      case 'freeBlackCard':
      case 'bankResource':
      case 'tradeRefund':
      case 'returnDefeats':
        return weights[power] * future;
      default:
        return 0;
    }
  }

  private recruitmentsLeft(): number {
    const { age, step } = this.state;
    return AGES - age + Number(step === 'recruitment');
  }

  private effect(effect: Effect, kind: Countable): number {
    const { own } = this.around;
    const { points = 0, coins, per, shields, science, makes, discount, loss } = effect;
    let worth = points + this.counted(effect, kind) + this.lasting(effect) + this.once(effect);
    if (coins ?? per?.coins) worth += this.coins(coinsFrom(this.place, effect));
    if (shields) worth += this.conflicts(own.shields + shields) - this.conflicts(own.shields);
    if (science) worth += this.symbol(science);
    if (makes ?? discount) worth += this.supply(effect) - this.supply();
    if (loss) worth += this.weights.loss * (loss === 'perVictory' ? 2 : loss);
    for (const other of own.others) worth += this.countedMore(other, kind);
    if (this.state.step === 'turn' && this.state.age < AGES) {
      for (const id of this.place.city.leaderHand)
        worth += this.weights.heldLeader * this.countedMore(cardOf(id).effect, kind);
    }
    return worth;
  }

  private once({ power }: Effect): number {
    const { city } = this.place;
    switch (power) {
      case 'discardBuild':
        return (
          this.weights.discardBuild * portion(this.state.discard.length / 3) * (1.5 - this.future)
        );
      case 'recruit':
        return city.leaderHand.length > 0 ? this.weights.recruit : 0;
      case 'bury':
        return city.leaders.length > 0 ? this.weights.bury * (1 - this.future) : 0;
      case 'drawLeaders':
      case 'copyGuild':
        return this.weights[power];
      default:
        return 0;
    }
  }

  private purse(coins: number): number {
    const { coin, purse } = this.weights;
    return coins / 3 + (coin * Math.sqrt(this.future) * purse * coins) / (purse + coins);
  }

  private supply(added?: Effect): number {
    const { place, around, turnsLeft, weights } = this;
    if (added) return supplyWorth(place.city, around, turnsLeft, weights, added);
    return (this.supplyNow ??= supplyWorth(place.city, around, turnsLeft, weights));
  }

  /** The points of the conflicts to come. A lead is the less sure as they are far off. */
  private conflicts(shields: number): number {
    const { war, warDoubt, warDoubtRise } = this.weights;
    const [overLeft, overRight] = [
      shields - this.around.left.shields,
      shields - this.around.right.shields,
    ];
    let points = 0;
    for (let age = Math.max(1, this.state.age); age <= AGES; age++) {
      const turns = this.turnsLeft - (AGES - age) * TURNS + 1;
      const doubt = turns * (warDoubt + warDoubtRise * (age - 1)) ** 2;
      const edge =
        overLeft / Math.sqrt(doubt + overLeft ** 2) + overRight / Math.sqrt(doubt + overRight ** 2);
      points += (edge * (victoryPoints(age) + 1)) / 2;
    }
    return war * points;
  }

  private sciencePromise(symbols: number[], wilds: number): number {
    const { symbol, variety, scienceTurns } = this.weights;
    const kinds = Math.min(symbols.length, symbols.filter(Boolean).length + wilds);
    const promise = symbol * (sum(symbols) + wilds) + variety * kinds;
    return promise * portion(this.turnsLeft / scienceTurns);
  }

  private symbol(science: NonNullable<Effect['science']>): number {
    const { own } = this.around;
    const worthOf = (symbols: number[], wilds: number): number =>
      bestScience(symbols, wilds).points + this.sciencePromise(symbols, wilds);
    const symbols = [...own.symbols];
    if (science !== 'wild') addSymbol(symbols, science);
    const after = worthOf(symbols, own.wilds + Number(science === 'wild'));
    return after - worthOf(own.symbols, own.wilds);
  }

  private laterStages(built: number): number {
    const { laterStage, stageTurns } = this.weights;
    const { stages } = faceOf(this.place.city);
    let points = 0;
    for (let stage = built; stage < stages.length; stage++) {
      const chance = portion(this.turnsLeft / (stageTurns * (stage - built + 1)));
      points += chance * (stages[stage]?.effect.points ?? 0);
    }
    return laterStage * points;
  }

  private countedToday(effect: Effect): number {
    return pointsFrom(this.place, effect) - (effect.points ?? 0);
  }

  private countedMore(effect: Effect, added: Countable): number {
    const { per, perSet } = effect;
    if (per) return per.of !== 'neighbours' && per.each.includes(added) ? (per.points ?? 0) : 0;
    return perSet ? this.counted(effect, added) - this.counted(effect) : 0;
  }

  /** What an effect that counts things will score at the end, with one thing more or not. */
  private counted({ per, perSet }: Effect, added?: Countable): number {
    if (!per?.points && !perSet) return 0;
    const { own, left, right } = this.around;
    const { turnsLeft, weights } = this;
    const owned = (thing: Countable, share: number): number =>
      own.counts[thing] + Number(thing === added) + share * growthOf(thing, turnsLeft);
    if (perSet)
      return (
        perSet.points * Math.min(...perSet.colors.map((color) => owned(color, weights.setGrowth)))
      );
    let count = 0;
    for (const thing of per?.each ?? []) {
      if (per?.of !== 'neighbours') count += owned(thing, weights.ownGrowth);
      if (per?.of !== 'own')
        count += left.counts[thing] + right.counts[thing] + 2 * growthOf(thing, turnsLeft);
    }
    return count * (per?.points ?? 0);
  }
}
