import { sum } from '../../../../src/catalogue/lists';
import { cardOf, findCard } from '../../../../src/catalogue/throughTheAges/cards';
import type {
  Card,
  Government,
  Powers,
  Special,
  Stat,
  Stats,
  Tactic,
  Technology,
  Wonder,
} from '../../../../src/catalogue/throughTheAges/vocabulary';
import type {
  AgesBoard,
  Civilisation,
  Figure,
  Figures,
} from '../../../../src/protocol/throughTheAges';

/** About how many rounds an age's cards last. */
const AGE_ROUNDS = 6;
const DECK_SIZE = 50;
/** What a card's unusual powers are taken to be worth, for each turn. */
const POWER_WORTH = 1.2;

/** What things are worth to one civilisation, in culture at the end of the game. */
export class Appraiser {
  readonly figures: Figures;
  /** The productions to come, this turn's included. */
  readonly turns: number;
  private readonly prices: Partial<Record<Figure, number>>;

  constructor(
    board: AgesBoard,
    readonly own: Civilisation,
  ) {
    const { age, lastAge, lastRound, round, civilDeckSize, civilisations } = board;
    const { figures } = own;
    const turns = lastRound
      ? lastRound - round + 1
      : (lastAge - age + civilDeckSize / DECK_SIZE) * AGE_ROUNDS + 1.5;
    // Goods are only worth what there is time to make of them.
    const use = Math.min(1, (turns - 1) / 6);
    const later = use * (turns - 1);
    const strongest = Math.max(
      ...civilisations.map((other) => (other === own ? 0 : other.figures.strength)),
    );
    const surplus = figures.foodRate - figures.consumption;
    this.figures = figures;
    this.turns = turns;
    this.prices = {
      culture: 1,
      science: use,
      food: 0.5 * use,
      resources: 0.9 * use,
      cultureRate: turns,
      scienceRate: later * (figures.scienceRate < 3 + 2 * age ? 1.1 : 0.4),
      foodRate: later * (surplus < 2 && figures.yellowBank > 2 ? 0.9 : 0.1),
      resourceRate: later * (figures.resourceRate < 4 + 2 * age ? 1 : 0.3),
      strength:
        Math.min(turns, 7) * (figures.strength < Math.max(strongest, 3 * age) + 2 ? 0.9 : 0.3),
      colonisation: use,
      happiness: figures.happiness <= figures.happinessNeeded ? 2.5 * use : 0.1,
      discontent: -2 * use,
      idleWorkers: use * (figures.idleWorkers > figures.discontent ? 1 : 7),
      civilActions: 0.4 * use,
      militaryActions: 0.3 * use,
      civilTotal: later * (figures.civilTotal < 6 ? 1.5 : 0.6),
      militaryTotal: later * 0.35,
      corruption: -0.8 * use,
      famine: -4,
      uprising: -(4 + figures.cultureRate + figures.scienceRate + figures.resourceRate) * 1.5,
    };
  }

  changes(changes: Record<string, number> = {}): number {
    return sum(
      Object.entries(changes).map(
        ([figure, change]) => change * (this.prices[figure as Figure] ?? 0),
      ),
    );
  }

  /** What a civil card would bring once in play, less what it takes to put it there. */
  prospect(id: string): number {
    const card = findCard(id);
    switch (card?.kind) {
      case 'technology':
        return this.technology(card) - this.changes({ science: card.science });
      case 'government':
      case 'special':
        return this.institution(card) - this.changes({ science: card.science });
      case 'wonder':
        return (
          this.wonder(card) -
          this.changes({ resources: sum(card.stages), civilActions: 3 * card.stages.length })
        );
      case 'leader':
        return this.own.leader && cardOf(this.own.leader).level >= card.level
          ? 0
          : this.powers(card) * Math.min(1, 8 / this.turns);
      default:
        return card ? this.changes({ resources: 2 + card.level }) : 0;
    }
  }

  /** What two of its workers would add to the best of their kind. */
  technology({ branch, group, output, cost }: Technology): number {
    const known = Object.keys(this.own.workers)
      .map((id) => cardOf(id, 'technology'))
      .filter((other) => other.branch === branch);
    const net = (card: Pick<Technology, 'output' | 'cost'>): number =>
      this.stats(card.output) * 0.8 - this.changes({ resources: card.cost });
    const worker = group === 'unit' ? 0 : this.changes({ resources: 4 });
    return 2 * (net({ output, cost }) - (known.length > 0 ? Math.max(...known.map(net)) : worker));
  }

  wonder(card: Wonder): number {
    return this.turns < card.stages.length / 2 + 1 && !this.own.site
      ? 0
      : this.powers(card) * 0.8 + (card.effects ? 22 : 0);
  }

  /** What a military card is worth keeping for. */
  keeping(card: Card): number {
    if (card.kind === 'tactic') return this.canField(card) ? card.bonus : 0;
    return card.level + (card.kind === 'event' || card.kind === 'bonus' ? 1.5 : 0);
  }

  private canField({ army }: Tactic): boolean {
    const branches = Object.keys(this.own.workers).map(
      (id) => cardOf(id, 'technology').branch as string,
    );
    return Object.entries(army).every(
      ([branch, count]) => count === 0 || branches.includes(branch),
    );
  }

  private institution(card: Government | Special): number {
    const { government, specials } = this.own;
    const former =
      card.kind === 'government'
        ? cardOf(government, 'government')
        : specials.map((id) => cardOf(id, 'special')).find(({ field }) => field === card.field);
    return this.powers(card) - (former ? this.powers(former) : 0);
  }

  private powers({ stats = {}, bonuses, traits, triggers, ability }: Powers): number {
    return (
      this.stats(stats) +
      [bonuses, traits, triggers, ability].filter(Boolean).length *
        POWER_WORTH *
        (this.turns - 1) *
        (traits ? 0.5 : 1)
    );
  }

  private stats(stats: Stats): number {
    return sum(
      Object.entries(stats).map(
        ([stat, count]) => count * (this.prices[FIGURE_OF[stat as Stat]] ?? 0),
      ),
    );
  }
}

const FIGURE_OF: Record<Stat, Figure> = {
  food: 'foodRate',
  resources: 'resourceRate',
  science: 'scienceRate',
  culture: 'cultureRate',
  strength: 'strength',
  happiness: 'happiness',
  colonisation: 'colonisation',
  civilActions: 'civilTotal',
  militaryActions: 'militaryTotal',
  handLimits: 'civilHandLimit',
  yellowTokens: 'yellowBank',
  blueTokens: 'blueBank',
};
