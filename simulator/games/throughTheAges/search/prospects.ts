/** What civil cards promise beyond the figures that they give today. */
import { sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import type {
  ActionCard,
  Card,
  Effect,
  Government,
  Leader,
  Powers,
  Special,
  Stat,
  Stats,
  Technology,
} from '../../../../src/catalogue/throughTheAges/vocabulary';
import { HOLDINGS } from '../civilisation/holdings';
import { stockOf } from '../civilisation/stock';
import { goodsIn } from '../counts';
import { lifeOf } from './calendar';
import type { Outlook } from './Outlook';

/** The powers that no figure shows, in culture for each turn. */
const KNACKS: Partial<Record<string, number>> = {
  alexander: 0.2,
  aristotle: 1.5,
  hammurabi: 1.4,
  homer: 0.7,
  caesar: 0.1,
  moses: 1.2,
  columbus: 0.6,
  barbarossa: 0.8,
  'genghis-khan': 1.5,
  'joan-of-arc': 0.2,
  leonardo: 0.8,
  michelangelo: 0.3,
  newton: 1.2,
  cook: 0.2,
  bach: 0.6,
  robespierre: 0.6,
  shakespeare: 0.4,
  einstein: 2,
  gates: 1.8,
  gandhi: 0.4,
  churchill: 2.4,
  masonry: 0.5,
  architecture: 1.1,
  engineering: 1.6,
  'ocean-liner-service': 3,
  'scientific-cooperation': 0.6,
  'trade-routes-agreement': 0.1,
};
/** What these give is in the figures once they are in play. */
const FORESEEN: Partial<Record<string, Stats>> = {
  'st-peters-basilica': { happiness: 1 },
  'transcontinental-railroad': { resources: 2 },
};
/** The most workers that a plan counts on upgrading. */
const MOST_UPGRADES = 3;
/** The share of its worth that a wonder has before its last stage is paid. */
const NEARLY_BUILT = 0.9;

export function knackOf({ weights, later }: Outlook, card: string): number {
  return (KNACKS[card] ?? 0) * weights.knack * later;
}

function statsOf({ estate }: Outlook, { stats = {}, bonuses }: Powers): Stats {
  if (!bonuses) return stats;
  const total = { ...stats };
  for (const bonus of bonuses)
    for (const stat of Object.keys(bonus.stats) as Stat[])
      total[stat] = (total[stat] ?? 0) + (bonus.stats[stat] ?? 0) * HOLDINGS[bonus.per](estate);
  return total;
}

export function effectsWorth(outlook: Outlook, effects: readonly Effect[] = []): number {
  let total = 0;
  for (const effect of effects)
    if (effect.kind === 'gain')
      total += outlook.price(goodsIn(outlook.state, { seat: outlook.seat }, effect));
    else if (effect.kind === 'either')
      total += Math.max(...effect.gains.map((goods) => outlook.price(goods)));
  return total;
}

/** The share of the rest of the game that a leader will see. */
function tenureOf({ state, later }: Outlook, { level }: Leader): number {
  return (lifeOf(state, level) + 1) / (later + 1);
}

/** What the leader in play would be worth if it stayed to the end, and the share that it will. */
export function reignOf(outlook: Outlook): { worth: number; tenure: number } {
  const { leader } = outlook.estate.player;
  if (leader === undefined) return { worth: 0, tenure: 0 };
  const card = cardOf(leader, 'leader');
  const worth = knackOf(outlook, leader) - outlook.gain(statsOf(outlook, card), -1);
  return { worth, tenure: tenureOf(outlook, card) };
}

/** The profit of moving workers up to a technology, and of putting one more on it. */
function staffing(outlook: Outlook, { branch, group, level, output, cost }: Technology): number {
  const { staff, player } = outlook.estate;
  const action = group === 'unit' ? outlook.weights.draw : outlook.action;
  const resource = outlook.price({ resources: 1 });
  let workers = 0;
  let profit = 0;
  for (const { technology: from, count } of staff) {
    if (from.branch !== branch || count === 0) continue;
    const moved = Math.min(count, MOST_UPGRADES - workers);
    workers += count;
    if (from.level >= level || moved <= 0) continue;
    const outlay = moved * ((cost - from.cost) * resource + action);
    profit += Math.max(0, outlook.gain(output, moved, from.output) * soon(outlook) - outlay);
  }
  const room = group === 'urban' ? cardOf(player.government, 'government').urbanLimit - workers : 1;
  if (room <= 0) return profit;
  const outlay = cost * resource + action + outlook.worker / 2;
  const built = Math.max(0, outlook.gain(output) * soon(outlook) - outlay);
  return profit + built * (room > 1 && output.culture ? 1.4 : 1);
}

/** The share of a lasting gain that is left if it begins next turn. */
const soon = ({ later }: Outlook): number => later / (later + 1);

/** The profit that the best technology of each branch still holds. */
export function plansOf(outlook: Outlook): Map<string, number> {
  const newest = new Map<string, Technology>();
  for (const { technology } of outlook.estate.staff)
    if (technology.level > (newest.get(technology.branch)?.level ?? -1))
      newest.set(technology.branch, technology);
  const plans = new Map<string, number>();
  for (const [branch, technology] of newest)
    plans.set(branch, outlook.weights.plan * staffing(outlook, technology));
  return plans;
}

function reform(outlook: Outlook, card: Government | Special): number {
  const { weights, later, ratings, estate } = outlook;
  const { government, specials } = estate.player;
  const research = outlook.price({ science: card.science }) + outlook.action;
  if (card.kind === 'special') {
    const former = specials
      .map((id) => cardOf(id, 'special'))
      .find(({ field }) => field === card.field);
    const knack = knackOf(outlook, card.id) - (former ? knackOf(outlook, former.id) : 0);
    return (outlook.gain(card.stats, 1, former?.stats) + knack) * soon(outlook) - research;
  }
  const former = cardOf(government, 'government');
  const room = (card.urbanLimit - former.urbanLimit) * weights.urbanLimit * later;
  const revolution =
    outlook.price({ science: card.revolutionScience }) + ratings.civilActions * outlook.action;
  return (
    (outlook.gain(card.stats, 1, former.stats) + room) * soon(outlook) -
    Math.min(research, revolution)
  );
}

function favour(outlook: Outlook, { grant, effects }: ActionCard): number {
  const isIdle = grant?.deeds.includes('stage') && !outlook.estate.player.site;
  const saving = outlook.price({ resources: grant?.discount ?? 0 }) * (isIdle ? 0.4 : 1);
  // One that grants a deed takes no action beyond the deed's own.
  return saving + effectsWorth(outlook, effects) - (grant ? 0 : outlook.action / 2);
}

function profitOf(outlook: Outlook, card: Card, plans: Map<string, number>): number {
  switch (card.kind) {
    case 'technology':
      return (
        staffing(outlook, card) -
        (plans.get(card.branch) ?? 0) / outlook.weights.plan -
        outlook.price({ science: card.science }) -
        outlook.action
      );
    case 'government':
    case 'special':
      return reform(outlook, card);
    case 'leader': {
      const { worth, tenure } = reignOf(outlook);
      const own = outlook.gain(statsOf(outlook, card)) + knackOf(outlook, card.id);
      return own * tenureOf(outlook, card) - worth * tenure;
    }
    default:
      return 0;
  }
}

/** Of two cards for the same place, only the better will be played. */
function placeOf(card: Card): string {
  if (card.kind === 'technology') return card.branch;
  return card.kind === 'special' ? card.field : card.kind;
}

export function handWorth(outlook: Outlook, plans: Map<string, number>): number {
  const { weights, later, ratings, use, state } = outlook;
  const { civilHand, science } = outlook.estate.player;
  if (later === 0) return 0;
  const best = new Map<string, { profit: number; cost: number }>();
  let total = -weights.clutter * use * civilHand.length ** 2;
  for (const id of civilHand) {
    const card = cardOf(id);
    const time = Math.min(1, (lifeOf(state, card.level) + 0.5) / 1.5);
    if (card.kind === 'action') total += weights.keptAction * time * favour(outlook, card);
    const profit = weights.hope * time * profitOf(outlook, card, plans);
    if (profit <= (best.get(placeOf(card))?.profit ?? 0)) continue;
    const cost =
      card.kind === 'government'
        ? (card.science + card.revolutionScience) / 2
        : 'science' in card
          ? card.science
          : 0;
    best.set(placeOf(card), { profit, cost });
  }
  // The science to come goes to the best cards first.
  let budget = science + ratings.science * Math.min(later, weights.scienceTurns);
  for (const { profit, cost } of [...best.values()].sort((a, b) => b.profit - a.profit)) {
    total += cost === 0 ? profit : profit * Math.min(1, Math.max(0, budget) / cost) ** 2;
    budget -= cost;
  }
  return total;
}

/** The unfinished wonder, which is worth nothing unless there is time to pay for it. */
export function siteWorth(outlook: Outlook): number {
  const { weights, later, ratings, state, estate } = outlook;
  const { site } = estate.player;
  if (!site) return 0;
  const card = cardOf(site.card, 'wonder');
  const stages = card.stages.slice(site.built);
  const owed = sum(stages);
  const missing = Math.max(0, owed - stockOf(estate.player, 'resources'));
  const wait = missing / Math.max(1, ratings.resources);
  const chance = Math.min(1, Math.max(0, (lifeOf(state, card.level) + 0.6 - wait) / 1.2));
  const lasting =
    outlook.gain(statsOf(outlook, card)) +
    outlook.gain(FORESEEN[card.id]) +
    knackOf(outlook, card.id);
  const worth = lasting * Math.max(0, 1 - wait / (later + 1)) + effectsWorth(outlook, card.effects);
  const progress = 1 - owed / sum(card.stages);
  const outlay = outlook.price({ resources: owed }) + stages.length * outlook.action;
  return (
    chance * worth * (weights.siteHope + (NEARLY_BUILT - weights.siteHope) * progress) -
    weights.siteHope * outlay
  );
}
