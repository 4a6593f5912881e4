import { type CardId, CARDS, type Errand } from '../../../../src/catalogue/heliopolis/cards';
import * as figures from '../../../../src/catalogue/heliopolis/figures';
import type { Good, Goods } from '../../../../src/catalogue/heliopolis/goods';
import { caseAfter, TRACK, yieldOf } from '../../../../src/catalogue/heliopolis/track';
import { at } from '../../../../src/catalogue/lists';
import { type CaseType, RESOURCES } from '../../../../src/protocol/heliopolis';
import { RIDES, teleportSteps } from '../moving';
import { CASE_PHASES } from '../turn';
import { baskets, bestOf, sacrifices, sales, unlimitedWorth } from './deals';
import { Prices } from './Prices';

type Decision = Errand | 'START_STATE';

function highest<T>(items: readonly T[], worthOf: (item: T) => number): number {
  return items.reduce((best, item) => Math.max(best, worthOf(item)), 0);
}

/** What the current player would get out of a case or of an action card, right now. */
export class Visits extends Prices {
  private readonly decisions = new Map<Decision, number>();

  /** Stopping so many cases ahead. */
  stop(steps: number): number {
    const { player, weights } = this;
    const caseNumber = caseAfter(player.caseNumber, steps);
    const type = at(TRACK, caseNumber);
    let worth = this.arrival(type, caseNumber);
    for (const id of player.buildings) {
      const card = CARDS[id];
      if (card.kind === 'building' && card.income?.at === type)
        worth += this.goods(card.income.gain);
    }
    if (player.barracks.includes(caseNumber)) worth += this.change('GOLD', figures.BARRACK_GOLD);
    return type === 'ECLIPSE' ? worth - weights.eclipseStep : worth;
  }

  /** Playing an action card rather than keeping it. Never, if its errand leads nowhere. */
  play(id: CardId): number {
    const card = CARDS[id];
    if (card.kind !== 'action') return -Infinity;
    const { opens, gain, cost } = card;
    const errand =
      opens === 'SACRIFICE_STATE'
        ? bestOf(sacrifices(this, this.player.hand.toSpliced(this.player.hand.indexOf(id), 1)))
        : opens && this.decision(opens);
    if (errand === 0 && !(gain && opens === 'HORSE_BACK_RIDING_STATE')) return -Infinity;
    return this.goods(gain) + this.goods(cost, -1) + (errand ?? 0) - this.card(id) + this.room(-1);
  }

  construction(id: CardId): number {
    return this.building(id) - this.card(id) + this.room(-1);
  }

  prayer(faith: number): number {
    return this.change('FAITH', faith) + this.change('GOLD', -faith * figures.FAITH_PRICE);
  }

  ruby(): number {
    return this.change('RUBY', 1) + this.change('BRONZE', -this.player.stock.RUBY);
  }

  theft(good: Good, count: number): number {
    return (1 + this.weights.spite) * this.change(good, count);
  }

  private canPay(cost: Goods): boolean {
    return RESOURCES.every((resource) => this.player.stock[resource] >= (cost[resource] ?? 0));
  }

  private production(caseNumber: number): number {
    const { FAITH } = this.player.stock;
    return highest(RESOURCES, (resource) =>
      this.change(resource, yieldOf(resource, caseNumber, FAITH)),
    );
  }

  private arrival(type: CaseType, caseNumber: number): number {
    if (type === 'REPLAY') return this.weights.move;
    if (type === 'PROD') return this.production(caseNumber);
    return type === 'ECLIPSE' && !this.state.options.theft ? 0 : this.decision(CASE_PHASES[type]);
  }

  private decision(phase: Decision): number {
    const worth = this.decisions.get(phase) ?? Math.max(0, this.weigh(phase));
    this.decisions.set(phase, worth);
    return worth;
  }

  private beyondWalking(reach: readonly number[]): number {
    const stop = (steps: number): number => this.stop(steps);
    return highest(reach, stop) - highest(figures.STEPS, stop);
  }

  private weigh(phase: Decision): number {
    const { state, player } = this;
    const { stock, hand, barracks } = player;
    switch (phase) {
      case 'START_STATE':
        return Math.max(
          this.change('GOLD', figures.START_GOLD),
          bestOf(sales(this, figures.SOLD_AT_START)),
        );
      case 'PRODUCTION_STATE':
        return this.production(player.caseNumber);
      case 'MARKET_STATE':
        return Math.max(
          bestOf(baskets(this, figures.MARKET_CARDS)),
          bestOf(sales(this, figures.SOLD_AT_MARKET, 1)),
          stock.PAPYRUS >= figures.UNLIMITED_PAPYRUS ? unlimitedWorth(this) : 0,
        );
      case 'CONSTRUCTION_STATE':
        return highest(hand, (id) => {
          const card = CARDS[id];
          const isOpen =
            card.kind === 'building' && this.canPay(card.cost) && !player.buildings.includes(id);
          return isOpen ? this.construction(id) : 0;
        });
      case 'FAITH_STATE':
        return this.prayer(
          Math.min(figures.FAITH_PER_VISIT, Math.floor(stock.GOLD / figures.FAITH_PRICE)),
        );
      case 'RUBY_STATE':
        return stock.BRONZE >= stock.RUBY ? this.ruby() : 0;
      case 'BARRACK_STATE':
        return stock.WOOD >= barracks.length ? this.barrack() : 0;
      case 'SACRIFICE_STATE':
        return bestOf(sacrifices(this));
      case 'THEFT_STATE':
        return highest(RESOURCES, (resource) => {
          const most = highest(state.players, (rival) =>
            rival === player ? 0 : rival.stock[resource],
          );
          return this.theft(resource, Math.min(figures.THEFT_SIZE, most));
        });
      case 'PICK_FROM_RIVER':
        return highest(state.river, (id) => this.card(id));
      case 'HORSE_BACK_RIDING_STATE':
        return this.beyondWalking(RIDES);
      case 'TELEPORT_STATE':
        return this.beyondWalking(teleportSteps(player));
    }
  }
}
