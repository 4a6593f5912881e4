/** What a card goes on giving once it is in play: its action, its reactions and its standing rules. */
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { CARD_PRICE, GREENERY_PLANTS } from '../../../../src/catalogue/terraforming/figures';
import type {
  Card,
  Happening,
  Modifiers,
  Tag,
  Trigger,
} from '../../../../src/catalogue/terraforming/vocabulary';
import { inPlay } from '../state';
import { CITY_PACE, effectsWorth, sizeOf } from './effects';
import { stepsOpen } from './horizon';
import type { Outlook, Prices } from './Outlook';
import { spareEnergy, wantedEnergyWorth } from './production';
import { countTags, readingOf, TAG_SHARES } from './reading';

/** How often a player makes each thing happen in a generation. */
const PACES: Record<Happening, number> = {
  city: CITY_PACE,
  marsCity: 0.85 * CITY_PACE,
  ocean: 0.3,
  greenery: 0.8,
  metalCell: 0.35,
  venusStep: 0.3,
  spaceEvent: 0.25,
  standardProject: 0.5,
  costlyProject: 0.85,
  scoringCard: 0.9,
  quietGeneration: 0.25,
};
/** A player seeks out the tags that their cards reward. */
const AFFINITY = 1.25;
/** The share of a hand that ends up played. */
const HAND_PLAYED = 0.7;

/** The tags, or with none the cards, that the seat will play. A card in play is already counted in the hand's promise. */
function playsToCome(outlook: Outlook, { left }: Prices, card: Card, tags?: Tag[]): number {
  const { player, weights } = outlook;
  let share = tags ? 0 : 1;
  for (const tag of tags ?? []) share += AFFINITY * (TAG_SHARES.get(tag) ?? 0);
  let plays = share * weights.cardsPerGeneration * left;
  if (inPlay(player, card.id)) return plays;
  for (const id of player.hand)
    if (id !== card.id) plays += HAND_PLAYED * (tags ? countTags(cardOf(id), tags) : 1);
  return plays;
}

function firingsToCome(outlook: Outlook, prices: Prices, card: Card, trigger: Trigger): number {
  const { state, horizon } = outlook;
  const { on, anyone } = trigger;
  const players = anyone ? state.players.length : 1;
  if (Array.isArray(on)) return players * playsToCome(outlook, prices, card, on);
  const span = prices.left + 0.5;
  if (on === 'ocean' && anyone) return (stepsOpen(state, 'oceans') * span) / (horizon + 0.5);
  return players * PACES[on] * span;
}

function actionWorth(outlook: Outlook, prices: Prices, card: Card): number {
  const { actionRaises, energyBurnt, purchase } = readingOf(card);
  const { weights, lives, player } = outlook;
  const span = actionRaises ? Math.max(0, lives[actionRaises] - prices.wait) : prices.left;
  const each = effectsWorth(outlook, outlook.after(prices.wait + span / 2), card.action, card);
  if (each <= 0) return 0;
  // The last resources saved towards a purchase are never spent.
  const wasted = (purchase?.count ?? 0) / 2;
  if (energyBurnt === 0) return each * Math.max(0, 1 + weights.action * span - wasted);
  const spare = spareEnergy(outlook) + (inPlay(player, card.id) ? energyBurnt : 0);
  const lacking = Math.max(0, energyBurnt - Math.max(0, spare));
  const uses = weights.action * span + Number(player.stock.energy >= energyBurnt);
  const unpowered = Math.max(0, wantedEnergyWorth(outlook, prices) - prices.production.energy / 2);
  return Math.max(0, each * uses - lacking * unpowered);
}

function rulesWorth(outlook: Outlook, prices: Prices, card: Card, always: Modifiers): number {
  const { player, weights } = outlook;
  const { discount, worth, slack = 0, venusSlack = 0, protects, cardPrice = CARD_PRICE } = always;
  const { money, plant } = outlook.midway(prices).stock;
  let saved = (CARD_PRICE - cardPrice) * weights.cardsPerGeneration * prices.left;
  if (discount) {
    const plays = playsToCome(outlook, prices, card, discount.tag && [discount.tag]);
    saved += weights.discount * discount.amount * plays;
  }
  // Once the card is in play, the price of the metals has it.
  for (const metal of worth && !inPlay(player, card.id) ? (['steel', 'titanium'] as const) : []) {
    const units = player.stock[metal] + (player.production[metal] + 1) * prices.left;
    saved += weights[metal] * (worth?.[metal] ?? 0) * units;
  }
  const plantsSaved =
    (GREENERY_PLANTS - (always.greeneryPlants ?? GREENERY_PLANTS)) * PACES.greenery +
    (protects === 'habitats' ? player.production.plant / 10 : 0);
  return (
    saved * money +
    plantsSaved * prices.left * plant +
    weights.slack * (slack + venusSlack / 4) * prices.income
  );
}

/** From the generation of `prices` to the end, that generation's use of its action included. */
export function lastingWorth(outlook: Outlook, prices: Prices, card: Card): number {
  const { action, triggers, always, points } = card;
  let worth = action ? actionWorth(outlook, prices, card) : 0;
  for (const trigger of triggers ?? []) {
    const each = effectsWorth(outlook, outlook.midway(prices), trigger.effects, card);
    worth += outlook.weights.trigger * each * firingsToCome(outlook, prices, card, trigger);
  }
  if (always) worth += rulesWorth(outlook, prices, card, always);
  if (typeof points !== 'object' || points.per === 'here') return worth;
  // What the count behind its points will grow by.
  const growth = sizeOf(outlook, outlook.horizon, points, card) - sizeOf(outlook, 0, points, card);
  return worth + outlook.point * growth;
}
