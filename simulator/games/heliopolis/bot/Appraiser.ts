import {
  type BuildingCard,
  type CardId,
  CARDS,
  countSymbols,
  type Errand,
  type Holding,
  isCardId,
} from '../../../../src/catalogue/heliopolis/cards';
import * as figures from '../../../../src/catalogue/heliopolis/figures';
import { type Good, type Goods, listGoods } from '../../../../src/catalogue/heliopolis/goods';
import { caseAfter, TRACK, yieldOf } from '../../../../src/catalogue/heliopolis/track';
import { at, range, sum } from '../../../../src/catalogue/lists';
import {
  type CaseType,
  type HeliopolisPlayer,
  type HeliopolisState,
  idsOf,
  type Material,
  type Pawn,
  type Resource,
  RESOURCES,
  stockOf,
} from '../../../../src/protocol/heliopolis';
import type { Strategy } from './strategies';

/** About what one move brings, in points. */
export const MOVE_WORTH = 2.5;
const GAME_LENGTH = 28;

const best = (worths: number[]): number => Math.max(0, ...worths);

/** Guesses, in final points, what things are worth to one seat, from that seat's view alone. */
export class Appraiser {
  readonly pawn: Pawn;
  readonly hand: CardId[];
  readonly river: CardId[];
  private readonly me: HeliopolisPlayer;
  private readonly buildings: CardId[];
  private readonly seats: number;
  private readonly roundsLeft: number;
  private readonly loot: number;
  private readonly prices: Record<Good, number>;

  constructor(
    { board, players, river }: HeliopolisState,
    userId: string,
    readonly taste: Strategy,
  ) {
    const pawn = board?.pawns.find((candidate) => candidate.userId === userId);
    const me = players?.[userId];
    if (!board || !pawn || !me) throw new Error('a bot needs a seat and the board');
    this.pawn = pawn;
    this.me = me;
    this.hand = idsOf(me.hand).filter(isCardId);
    this.buildings = idsOf(me.buildings).filter(isCardId);
    this.river = idsOf(river).filter(isCardId);
    this.seats = board.pawns.length;
    this.roundsLeft = board.eclipseSize - board.eclipse - 1;
    this.loot = board.withoutTheft ? 0 : figures.THEFT_SIZE;
    // What is not spent by the end is worth nothing.
    const time = Math.min(1, this.roundsLeft / 6);
    const price = (resource: Resource, base: number, plenty: number): number =>
      time * base * (this.stock(resource) < plenty ? 1 : 0.6);
    this.prices = {
      GOLD: price('GOLD', 0.32 * Math.max(1, taste.faith), 20),
      WOOD: price('WOOD', 0.5 * Math.max(taste.buildings, taste.sales), 7),
      PAPYRUS: price('PAPYRUS', 0.45 * Math.max(taste.buildings, taste.sales), 6),
      FER: price('FER', 0.65, 7),
      BRONZE: price('BRONZE', 0.5 * taste.rubies, pawn.rubies + 3),
      FAITH: taste.faith * (figures.FAITH_POINTS + 0.2 + (0.3 * this.roundsLeft) / GAME_LENGTH),
      RUBY: taste.rubies * figures.RUBY_POINTS,
      CARD: time * (this.hand.length < 8 ? 1.4 : 0.4),
      POINTS: 1,
    };
  }

  stock(resource: Resource): number {
    return stockOf(this.me, resource);
  }

  goods(goods: Goods = {}): number {
    return sum(listGoods(goods).map(([good, count]) => this.prices[good] * count));
  }

  /** What building a card now would bring, less its cost. */
  construction(id: CardId): number {
    const card = CARDS[id];
    if (card.kind !== 'building' || this.buildings.includes(id)) return 0;
    return this.taste.buildings * (card.points + this.perk(card)) - this.goods(card.cost);
  }

  /** What it is worth to hold a card. */
  card(id: CardId): number {
    const forItsSymbol =
      this.prices.CARD *
      this.taste.sacrifices *
      (countSymbols(this.hand)[CARDS[id].god] % 3 === 2 ? 1.3 : 0.9);
    const forItsUse =
      CARDS[id].kind === 'action'
        ? this.prices.CARD * 1.2
        : (this.construction(id) * this.prices.CARD) / 3;
    return Math.max(forItsSymbol, forItsUse);
  }

  /** What playing an action card now would bring. */
  play(id: CardId): number {
    const card = CARDS[id];
    if (card.kind !== 'action') return 0;
    return (
      this.goods(card.gain) - this.goods(card.cost) + (card.opens ? this.errand(card.opens) : 0)
    );
  }

  /** What stopping so many cases ahead would bring. */
  stop(steps: number): number {
    const caseNumber = caseAfter(this.pawn.caseNumber, steps);
    const type = at(TRACK, caseNumber);
    const incomes = this.buildings.map((id) => {
      const card = CARDS[id];
      return card.kind === 'building' && card.income?.at === type
        ? this.goods(card.income.gain)
        : 0;
    });
    const toll = this.pawn.barracks.includes(caseNumber)
      ? this.goods({ GOLD: figures.BARRACK_GOLD })
      : 0;
    return this.visit(type, caseNumber) + sum(incomes) + toll;
  }

  barrack(): number {
    const tolls = (this.roundsLeft * this.seats * figures.BARRACK_GOLD) / TRACK.length;
    const worth = this.taste.barracks * (figures.BARRACK_POINTS + this.goods({ GOLD: tolls }));
    return worth - this.goods({ WOOD: this.pawn.barracks.length });
  }

  /** The river positions worth buying, best first, and what they bring beyond their price. */
  basket(maxCards: number): { positions: number[]; worth: number } {
    const bargains = this.river
      .map((id, position) => ({ position, worth: this.card(id) - this.goods({ GOLD: position }) }))
      .sort((a, b) => b.worth - a.worth);
    const basket = { positions: [] as number[], worth: 0 };
    for (const { position, worth } of bargains) {
      const isAffordable =
        figures.riverPrice([...basket.positions, position]) <= this.stock('GOLD');
      if (worth <= 0 || !isAffordable || basket.positions.length >= maxCards) continue;
      basket.positions.push(position);
      basket.worth += worth;
    }
    return basket;
  }

  sale(goods: Goods): number {
    const lots = sum(Object.values(goods)) / figures.LOT_SIZE;
    return lots * figures.LOT_POINTS * this.taste.sales - this.goods(goods);
  }

  /** Up to so many whole lots, made of the materials that would be missed least. */
  lots(materials: readonly Material[], most = Infinity): Partial<Record<Material, number>> {
    const owned = sum(materials.map((material) => this.stock(material)));
    let wanted = Math.min(most, Math.floor(owned / figures.LOT_SIZE)) * figures.LOT_SIZE;
    const goods: Partial<Record<Material, number>> = {};
    for (const material of materials.toSorted((a, b) => this.prices[a] - this.prices[b])) {
      const count = Math.min(wanted, this.stock(material));
      goods[material] = count;
      wanted -= count;
    }
    return goods;
  }

  private canPay(cost: Goods = {}): boolean {
    return RESOURCES.every((resource) => this.stock(resource) >= (cost[resource] ?? 0));
  }

  private perk({ income, bonus }: BuildingCard): number {
    if (income) {
      const share = TRACK.filter((type) => type === income.at).length / TRACK.length;
      return share * this.roundsLeft * this.goods(income.gain);
    }
    if (!bonus) return 0;
    const { rubies, faith, barracks } = this.pawn;
    const held: Record<Holding, number> = {
      RUBY: rubies,
      FAITH: faith,
      BARRACKS: barracks.length,
      BUILDINGS: this.buildings.length + 1,
    };
    return held[bonus.per] / bonus.every + this.roundsLeft / 8;
  }

  private visit(type: CaseType, caseNumber = this.pawn.caseNumber): number {
    const { faith, rubies, barracks } = this.pawn;
    switch (type) {
      case 'START':
        return best([
          this.goods({ GOLD: figures.START_GOLD }),
          this.sale(this.lots(figures.SOLD_AT_START)),
        ]);
      case 'PROD':
        return best(
          RESOURCES.map((resource) => this.prices[resource] * yieldOf(resource, caseNumber, faith)),
        );
      case 'MARKET':
        return best([
          this.basket(figures.MARKET_CARDS).worth,
          this.sale(this.lots(figures.SOLD_AT_MARKET, 1)),
        ]);
      case 'CONSTRUCTION':
        return best(
          this.hand.filter((id) => this.canPay(CARDS[id].cost)).map((id) => this.construction(id)),
        );
      case 'TEMPLE': {
        const steps = Math.min(
          figures.FAITH_PER_VISIT,
          Math.floor(this.stock('GOLD') / figures.FAITH_PRICE),
        );
        return best([steps * (this.prices.FAITH - figures.FAITH_PRICE * this.prices.GOLD)]);
      }
      case 'RUBY':
        return this.canPay({ BRONZE: rubies })
          ? best([this.prices.RUBY - rubies * this.prices.BRONZE])
          : 0;
      case 'BARRACKS':
        return this.canPay({ WOOD: barracks.length }) ? best([this.barrack()]) : 0;
      case 'SACRIFICE': {
        const counts = Object.values(countSymbols(this.hand));
        const worths = [
          Math.max(...counts) >= figures.SAME_SYMBOLS ? this.sacrifice(figures.SAME_SYMBOLS) : 0,
          Math.min(...counts) > 0 ? this.sacrifice(figures.DIFFERENT_SYMBOLS) : 0,
        ];
        return best(worths);
      }
      case 'REPLAY':
        return MOVE_WORTH;
      case 'ECLIPSE':
        return this.loot * this.prices.FER;
    }
  }

  sacrifice(cards: number): number {
    const points =
      cards === figures.SAME_SYMBOLS
        ? figures.SAME_SYMBOLS_POINTS
        : figures.DIFFERENT_SYMBOLS_POINTS;
    return this.taste.sacrifices * points - 0.7 * this.goods({ CARD: cards });
  }

  private errand(errand: Errand): number {
    const beyondWalking = (reach: number): number =>
      best(range(reach).map((index) => this.stop(index + 1))) -
      best(figures.STEPS.map((steps) => this.stop(steps)));
    const worths: Record<Errand, () => number> = {
      FAITH_STATE: () => this.visit('TEMPLE'),
      PRODUCTION_STATE: () => this.visit('PROD'),
      THEFT_STATE: () => this.visit('ECLIPSE'),
      RUBY_STATE: () => this.visit('RUBY'),
      CONSTRUCTION_STATE: () => this.visit('CONSTRUCTION'),
      MARKET_STATE: () => this.visit('MARKET'),
      BARRACK_STATE: () => this.visit('BARRACKS'),
      SACRIFICE_STATE: () => this.visit('SACRIFICE'),
      PICK_FROM_RIVER: () => best(this.river.map((id) => this.card(id))),
      HORSE_BACK_RIDING_STATE: () => beyondWalking(figures.LONGEST_RIDE),
      TELEPORT_STATE: () => beyondWalking(figures.LONGEST_RIDE + 4),
    };
    return worths[errand]();
  }
}
