import { mean, sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import {
  BLUE_TRACK,
  FAMINE_PENALTY,
  MOST_DRAWN,
  rowOf,
  YELLOW_TRACK,
} from '../../../../src/catalogue/throughTheAges/figures';
import { STATS } from '../../../../src/catalogue/throughTheAges/vocabulary';
import { held } from '../civilisation/goods';
import { discontentOf } from '../civilisation/ratings';
import { type Ages, isFinalAge, playerAt, rivalsOf } from '../state';
import { musterWorth } from './arsenal';
import { Outlook, tapered } from './Outlook';
import { effectsWorth, handWorth, knackOf, plansOf, reignOf, siteWorth } from './prospects';
import type { AgesWeights } from './weights';

/** The share of a rival's fortune that counts against one's own. */
const RIVALRY = 0.7;
/** Idle workers beyond the first are soon worth much less. */
const WORKER_PLENTY = 1.5;
/** An uprising comes back until it is dealt with. This is its cost for each worker missing. */
const UNREST = 12;

/** The stocks as the end of the turn would leave them, less what a famine or an uprising costs. */
function stocksWorth(outlook: Outlook): number {
  const { estate, ratings } = outlook;
  const { player } = estate;
  const spare = player.idleWorkers - discontentOf(estate, ratings);
  let { science } = player;
  let food = held(player, 'food');
  let resources = held(player, 'resources');
  let loss = 0;
  if (spare < 0) loss = ratings.culture + 1 - spare * UNREST * outlook.use;
  else {
    const { corruption } = rowOf(BLUE_TRACK, player.blueBank);
    const eaten = Math.min(food, Math.max(0, corruption - resources));
    science += ratings.science;
    resources = Math.max(0, resources - corruption) + ratings.resources;
    food += ratings.food - eaten - rowOf(YELLOW_TRACK, player.yellowBank).consumption;
    // Corruption comes back each turn, and takes from a stock that is already worth little.
    loss = FAMINE_PENALTY * Math.max(0, -food) + outlook.price({ resources: corruption / 2 });
  }
  return (
    outlook.stock('science', science) +
    outlook.stock('resources', resources) +
    outlook.stock('food', Math.max(0, food)) +
    outlook.worker * tapered(spare, WORKER_PLENTY) -
    loss
  );
}

function powersWorth(outlook: Outlook): number {
  const { estate, state, seat } = outlook;
  const { worth, tenure } = reignOf(outlook);
  // The figures count a leader as if it stayed to the end.
  let total = -worth * (1 - tenure);
  for (const { card, powers } of estate.sources) {
    total += knackOf(outlook, card);
    if (state.active !== seat || !state.turn.used.includes(card))
      total += effectsWorth(outlook, powers.ability?.otherwise);
    total += effectsWorth(outlook, powers.triggers?.leaving);
  }
  return total;
}

/** The culture that a civilisation can expect to end with, if its turn ended now. */
export function fortuneOf(outlook: Outlook): number {
  const { estate, ratings, weights, later, state } = outlook;
  const { player } = estate;
  const plans = plansOf(outlook);
  const draws = isFinalAge(state) ? 0 : Math.min(MOST_DRAWN, held(player, 'militaryActions'));
  let total =
    player.culture +
    stocksWorth(outlook) +
    powersWorth(outlook) +
    siteWorth(outlook) +
    musterWorth(outlook) +
    handWorth(outlook, plans) +
    weights.draw * draws +
    weights.militaryCard * Math.min(1, later) * player.militaryHand.length +
    weights.urbanLimit * later * cardOf(player.government, 'government').urbanLimit;
  for (const stat of STATS) total += outlook.level(stat, ratings[stat]);
  for (const plan of plans.values()) total += plan;
  return total;
}

/** What the events that wait to be scored would give today. */
function impactsWorth(outlook: Outlook): number {
  const { currentEvents, futureEvents } = outlook.state;
  return sum(
    [...currentEvents, ...futureEvents].map(({ card }) => {
      const event = cardOf(card);
      return event.kind === 'event' && event.level === 3
        ? effectsWorth(outlook, event.clauses[0]?.effects)
        : 0;
    }),
  );
}

export function evaluate(world: Ages, seat: number, weights: AgesWeights): number {
  const prospectOf = (other: number): number => {
    if (world.isOver) return playerAt(world, other).culture;
    const outlook = new Outlook(world, other, weights);
    return fortuneOf(outlook) + impactsWorth(outlook);
  };
  const rivals = rivalsOf(world, seat).map(prospectOf);
  return prospectOf(seat) - (RIVALRY * (Math.max(...rivals) + mean(rivals))) / 2;
}
