import {
  type BuildingCard,
  type CardId,
  CARDS,
  type Errand,
  type Holding,
} from '../../../../src/catalogue/heliopolis/cards';
import {
  BARRACK_POINTS,
  eclipseSize,
  FAITH_POINTS,
  HAND_LIMIT,
  RUBY_POINTS,
} from '../../../../src/catalogue/heliopolis/figures';
import type { Good, Goods } from '../../../../src/catalogue/heliopolis/goods';
import { TRACK } from '../../../../src/catalogue/heliopolis/track';
import { CASE_TYPES, type Resource, RESOURCES } from '../../../../src/protocol/heliopolis';
import { scoreOf } from '../scoring';
import type { Heliopolis, Player } from '../state';
import type { HeliopolisWeights } from './weights';

const TRACK_SHARES = new Map(
  CASE_TYPES.map((type) => [type, TRACK.filter((other) => other === type).length / TRACK.length]),
);
/** What is left of the last round, in which goods can still be spent. */
const LAST_CHANCE = 0.3;
/** A hand has room to spare up to here. */
const ROOMY_HAND = HAND_LIMIT - 5;

/** What goods, cards and buildings are worth to one player, in final points. */
export class Prices {
  readonly roundsLeft: number;
  private readonly stockLife: number;
  private readonly cardLife: number;
  private readonly keptBuilding: number;
  private readonly cards = new Map<CardId, number>();

  constructor(
    readonly state: Heliopolis,
    readonly player: Player,
    readonly weights: HeliopolisWeights,
  ) {
    this.roundsLeft = eclipseSize(state.players.length, state.options.length) - state.eclipse - 1;
    const time = this.roundsLeft + LAST_CHANCE;
    this.stockLife = Math.min(1, time / weights.stockRounds);
    this.cardLife = Math.min(
      1,
      time / (weights.cardRounds + weights.handRounds * player.hand.length),
    );
    let plans = 0;
    for (const id of player.hand) if (CARDS[id].kind === 'building') plans += 1;
    this.keptBuilding = weights.keptBuilding / (1 + weights.buildingGlut * plans);
  }

  /** The score so far, and all that the player's stock, hand and estate promise. */
  finalScore(): number {
    const { state, player, weights, roundsLeft } = this;
    const { stock, hand, buildings, barracks } = player;
    let score = scoreOf(state, player) - this.crowding(hand.length);
    for (const resource of RESOURCES) score += this.stock(resource, stock[resource]);
    for (const id of hand) score += this.card(id);
    for (const id of buildings) {
      const card = CARDS[id];
      if (card.kind === 'building') score += this.promise(card);
    }
    score += stock.FAITH * this.faithPromise() - stock.RUBY * weights.rubyRise * roundsLeft;
    return score + barracks.length * this.barrackPromise();
  }

  /** Gaining so many of a good, or losing them if negative. */
  change(good: Good, count: number): number {
    const { weights, player } = this;
    switch (good) {
      case 'POINTS':
        return count;
      case 'FAITH':
        return count * (FAITH_POINTS + this.bonusFor('FAITH') + this.faithPromise());
      case 'RUBY':
        return count * (RUBY_POINTS + this.bonusFor('RUBY') - weights.rubyRise * this.roundsLeft);
      case 'CARD':
        return count * weights.keptAction * weights.pick * this.cardLife;
      default: {
        const owned = player.stock[good];
        // What is not yet there to be spent will cost as much as the first units.
        const spent = Math.max(owned, -count);
        return this.stock(good, spent + count) - this.stock(good, spent);
      }
    }
  }

  /** Gaining goods, or with a `sign` of −1 paying them. */
  goods(goods: Goods | undefined, sign = 1): number {
    let worth = 0;
    for (const good in goods) worth += this.change(good as Good, sign * (goods[good as Good] ?? 0));
    return worth;
  }

  /** Having a card in hand. */
  card(id: CardId): number {
    const known = this.cards.get(id);
    if (known !== undefined) return known;
    const { weights } = this;
    const card = CARDS[id];
    const use =
      card.kind === 'building'
        ? this.keptBuilding * this.building(id)
        : weights.keptAction *
          (this.goods(card.gain) + this.goods(card.cost, -1) + this.usual(card.opens));
    const worth = this.cardLife * Math.max(weights.symbol, use);
    this.cards.set(id, worth);
    return worth;
  }

  /** What so many more cards, or fewer, do to the room in the hand. */
  room(cards: number): number {
    const { length } = this.player.hand;
    return this.crowding(length) - this.crowding(length + cards);
  }

  /** Building a card, less its cost. */
  building(id: CardId): number {
    const card = CARDS[id];
    const { buildings, barracks, stock } = this.player;
    if (card.kind !== 'building' || buildings.includes(id)) return 0;
    const worth =
      card.points + this.bonusFor('BUILDINGS') + this.promise(card) + this.goods(card.cost, -1);
    if (!card.bonus) return worth;
    const { per, every } = card.bonus;
    const held =
      per === 'BUILDINGS'
        ? buildings.length + 1
        : per === 'BARRACKS'
          ? barracks.length
          : stock[per];
    return worth + held / every;
  }

  /** Adding a barrack, less its cost. */
  barrack(): number {
    const cost = this.change('WOOD', -this.player.barracks.length);
    return BARRACK_POINTS + this.bonusFor('BARRACKS') + this.barrackPromise() + cost;
  }

  /** Holding so many of a resource. Each unit adds less than the one before. */
  stock(resource: Resource, count: number): number {
    const { weights, stockLife } = this;
    const worth = (first: number, plenty: number): number =>
      (stockLife * first * plenty * count) / (plenty + count / 2);
    switch (resource) {
      case 'GOLD':
        return worth(weights.gold, weights.goldPlenty);
      case 'WOOD':
        return worth(weights.wood, weights.woodPlenty);
      case 'PAPYRUS':
        return worth(weights.papyrus, weights.papyrusPlenty);
      case 'FER':
        return worth(weights.iron, weights.ironPlenty);
      case 'BRONZE':
        return worth(weights.bronze, weights.bronzePlenty);
    }
  }

  private usual(errand: Errand | undefined): number {
    const { weights } = this;
    switch (errand) {
      case undefined:
        return 0;
      case 'HORSE_BACK_RIDING_STATE':
        return weights.ride;
      case 'TELEPORT_STATE':
        return weights.teleport;
      case 'PICK_FROM_RIVER':
        return weights.pick;
      case 'THEFT_STATE':
        return weights.theft;
      default:
        return weights.errand;
    }
  }

  private crowding(cards: number): number {
    return this.weights.crowding * this.cardLife * Math.max(0, cards - ROOMY_HAND) ** 2;
  }

  private faithPromise(): number {
    return this.weights.devotion * this.stockLife + this.weights.faithYield * this.roundsLeft;
  }

  private barrackPromise(): number {
    const { tolls, barrackRise } = this.weights;
    return (tolls * this.state.players.length - barrackRise) * this.roundsLeft;
  }

  /** What a building will still bring. */
  private promise({ income, bonus }: BuildingCard): number {
    const { stops, holdingGrowth } = this.weights;
    if (!income) return bonus ? holdingGrowth * this.roundsLeft : 0;
    return stops * this.roundsLeft * (TRACK_SHARES.get(income.at) ?? 0) * this.goods(income.gain);
  }

  private bonusFor(holding: Holding): number {
    let points = 0;
    for (const id of this.player.buildings) {
      const card = CARDS[id];
      if (card.kind === 'building' && card.bonus?.per === holding) points += 1 / card.bonus.every;
    }
    return points;
  }
}
