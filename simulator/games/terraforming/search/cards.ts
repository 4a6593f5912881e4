/** What a card is worth when played, and what it promises while it waits in a hand. */
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { COSTLY_PROJECT, SCALES } from '../../../../src/catalogue/terraforming/figures';
import {
  type Card,
  entriesOf,
  type Requirement,
  type Tag,
} from '../../../../src/catalogue/terraforming/vocabulary';
import { tagCount } from '../counts';
import { costOf } from '../payment';
import { happeningsOf } from '../playCard';
import { meets, slackOn } from '../requirements';
import { effectsWorth, reactionsWorth, sizeOf } from './effects';
import { stepsOpen } from './horizon';
import { lastingWorth } from './lasting';
import type { Outlook, Prices } from './Outlook';
import { countTags, readingOf } from './reading';

/** The parameters rise slowly at first, so the first steps take longer than their share. */
const WAIT_CURVE = 0.7;
/** What a whole hand keeps of its promise, as its cards compete for the same M€. */
export const HAND_SHARE = 0.7;

/** What a tag may unlock or multiply on cards that are not dealt yet, in M€ production. */
export function tagProspect({ weights }: Outlook, tag: Tag): number {
  switch (tag) {
    case 'science':
    case 'jovian':
    case 'earth':
    case 'venus':
      return weights[`${tag}Tag`];
    case 'wild':
      return weights.scienceTag + weights.jovianTag;
    case 'event':
      return 0;
    default:
      return weights.otherTag;
  }
}

function tagsWorth(outlook: Outlook, prices: Prices, card: Card): number {
  const { player, weights, point } = outlook;
  if (card.kind === 'event') return outlook.pull('event');
  let worth = outlook.pull(card.kind);
  if (card.requires) worth += outlook.pull('requirement');
  if (card.cost >= COSTLY_PROJECT) worth += outlook.pull('costlyCard');
  for (const tag of card.tags) {
    worth += tagProspect(outlook, tag) * prices.income + outlook.pull(tag);
    for (const id of player.hand) {
      if (id === card.id) continue;
      const other = cardOf(id);
      const isRequired = (other.requires?.tags?.[tag] ?? 0) > tagCount(player, tag);
      if (isRequired || readingOf(other).tagsCounted.includes(tag)) worth += weights.tagForHand;
    }
    for (const scored of outlook.scoredTags) if (scored === tag) worth += point;
  }
  return worth;
}

function firedWorth(outlook: Outlook, prices: Prices, card: Card): number {
  let worth = 0;
  for (const owner of card.triggers ? [...outlook.reacting, card] : outlook.reacting) {
    for (const { on, effects } of owner.triggers ?? []) {
      const firings = Array.isArray(on) ? countTags(card, on) : 0;
      if (firings > 0) worth += firings * effectsWorth(outlook, prices, effects, owner);
    }
  }
  if (outlook.reacting.length > 0)
    for (const happening of happeningsOf(card)) worth += reactionsWorth(outlook, prices, happening);
  return worth;
}

/** All that a card brings if it is played in the generation of `prices`, its price aside. */
export function cardWorth(outlook: Outlook, prices: Prices, card: Card): number {
  return (
    effectsWorth(outlook, prices, card.effects, card) +
    effectsWorth(outlook, prices, card.firstAction, card) +
    lastingWorth(outlook, prices, card) +
    tagsWorth(outlook, prices, card) +
    firedWorth(outlook, prices, card) +
    outlook.weights.cardPoint * outlook.point * sizeOf(outlook, 0, card.points ?? 0, card)
  );
}

/** The part of a price that the seat's metals would pay, in M€, and what those metals are worth. */
export function metalShare(
  { player, rates }: Outlook,
  prices: Prices,
  card: Card,
  cost: number,
): { paid: number; worth: number } {
  const share = { paid: 0, worth: 0 };
  for (const tag of card.tags) {
    if (tag !== 'building' && tag !== 'space') continue;
    const metal = tag === 'building' ? 'steel' : 'titanium';
    const units = player.stock[metal] + player.production[metal] * Math.min(1, prices.wait);
    const paid = Math.min(cost - share.paid, units * rates[metal]);
    share.paid += paid;
    share.worth += (paid / rates[metal]) * prices.stock[metal];
  }
  return share;
}

/** `dearness` is how much scarcer than usual the seat's M€ are. */
function profitOf(outlook: Outlook, prices: Prices, card: Card, dearness: number): number {
  const cost = costOf(outlook.player, card);
  const { paid, worth } = metalShare(outlook, prices, card, cost);
  return cardWorth(outlook, prices, card) - worth - (cost - paid) * prices.stock.money * dearness;
}

interface Wait {
  /** In generations. */
  least: number;
  most: number;
  /** That the requirement is ever met. */
  chance: number;
}

function waitFor(outlook: Outlook, { min, max, tags, production, owns }: Requirement): Wait {
  const { state, seat, player, horizon, lives, weights } = outlook;
  const wait = { least: 0, most: horizon, chance: 1 };
  for (const [parameter, bound] of entriesOf(min ?? max)) {
    const slack = slackOn(player, parameter, {}) * (min ? -1 : 1);
    const steps = (bound + slack - state.parameters[parameter]) / SCALES[parameter].step;
    const time =
      parameter === 'venus'
        ? steps / weights.venusPace
        : lives[parameter] *
          (Math.max(0, steps) / Math.max(1, stepsOpen(state, parameter))) ** WAIT_CURVE;
    if (!min) wait.most = Math.min(horizon, time);
    else if (steps > 0) wait.least = Math.max(0.5, time);
    if (!min && steps < 0) wait.chance = 0;
  }
  let missing = -tagCount(player, 'wild');
  for (const [tag, count] of entriesOf(tags)) {
    const lacking = Math.max(0, count - tagCount(player, tag));
    const held = player.hand.filter((id) => cardOf(id).tags.includes(tag)).length;
    missing += lacking - Math.min(lacking, held) / 2;
  }
  missing = Math.max(0, missing);
  if ((production ?? owns) && !meets(state, seat, { production, owns }, {})) missing += 1;
  wait.least = Math.max(wait.least, missing);
  wait.chance *= weights.missingTag ** (missing * Math.min(3, 6 / (1 + horizon)));
  if (wait.least > horizon + 0.5) wait.chance /= 1 + 2 * (wait.least - horizon);
  return wait;
}

/** The profit of keeping a card for the last generation in which it can be played. */
export function lateProfit(outlook: Outlook, card: Card): number {
  if (outlook.horizon < 1 || card.requires?.max) return 0;
  return Math.max(0, profitOf(outlook, outlook.after(outlook.horizon), card, 1));
}

/** The profit that a card in hand may be expected to bring. Never below zero. */
export function promiseOf(outlook: Outlook, card: Card, dearness = 1): number {
  const { weights, horizon } = outlook;
  const { least, most, chance } = card.requires
    ? waitFor(outlook, card.requires)
    : { least: 0, most: horizon, chance: 1 };
  if (chance === 0) return 0;
  const after = (wait: number): number =>
    weights.patience ** wait * profitOf(outlook, outlook.after(wait), card, dearness);
  return chance * Math.max(0, after(least), most - least >= 1 ? after(most) : 0);
}
