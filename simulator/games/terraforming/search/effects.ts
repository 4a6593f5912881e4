/** What effects are worth to a seat, in points, at the prices of some generation. */
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import { SCALES, TRACK_BONUSES } from '../../../../src/catalogue/terraforming/figures';
import { isCity } from '../../../../src/catalogue/terraforming/maps';
import { productionBox } from '../../../../src/catalogue/terraforming/traits';
import {
  type Amount,
  type Amounts,
  type Card,
  type Destination,
  type Effect,
  type EffectOf,
  entriesOf,
  type Happening,
  type Parameter,
  type Resource,
} from '../../../../src/catalogue/terraforming/vocabulary';
import { branchesOf } from '../branches';
import { charterOf, countOf, countsAs, tagCount } from '../counts';
import { cardsThatAccept, preyOf } from '../holdings';
import { copiableCards } from '../obstacles';
import { inPlay, isSolo } from '../state';
import { bestCellWorth } from './cells';
import { stepsOpen } from './horizon';
import type { Outlook, Prices } from './Outlook';
import { productionWorth } from './production';
import { countTags, readingOf, TAG_SHARES } from './reading';

/** The cities that a player builds in a generation. */
export const CITY_PACE = 0.3;
/** A little under its share of what it buys, so that it is spent as soon as it can be. */
const SAVED_RESOURCE = 0.97;

/** An amount as it would be counted after a wait, with `card` in play. */
export function sizeOf(outlook: Outlook, wait: number, amount: Amount, card?: Card): number {
  if (typeof amount === 'number') return amount;
  const { state, seat, weights, player } = outlook;
  const { per, every, each } = amount;
  let count = countOf(state, { seat, source: card?.id }, per);
  if (Array.isArray(per)) {
    if (card && !inPlay(player, card.id)) count += countTags(card, per);
    for (const tag of per) count += wait * weights.cardsPerGeneration * (TAG_SHARES.get(tag) ?? 0);
  } else if (per === 'cities' || per === 'marsCities' || per === 'events') {
    count += wait * CITY_PACE * state.players.length;
  }
  return (wait === 0 ? Math.floor(count / every) : count / every) * each;
}

/** One resource on a card. */
export function resourceWorth(outlook: Outlook, prices: Prices, card: Card): number {
  const { points, pointsCap, always, action } = card;
  if (typeof points === 'object' && points.per === 'here')
    return pointsCap ? 0 : (outlook.point * points.each) / points.every;
  const { purchase } = readingOf(card);
  if (purchase) {
    const bought = effectsWorth(outlook, prices, purchase.effects);
    return (SAVED_RESOURCE * Math.min(1, prices.left) * bought) / (purchase.count + 1);
  }
  if (always?.paysFor) {
    const { what, worth } = always.paysFor;
    return (worth * (what === 'heat' ? prices.stock.heat : prices.stock.money)) / 2;
  }
  const [first] = action ?? [];
  if (first?.kind !== 'exchange') return 0;
  // Cashing in takes a generation's action, so it is worth it for several at once.
  return first.rate * prices.stock[first.to] * Math.min(0.75, prices.left / 2);
}

function bestHome(outlook: Outlook, prices: Prices, wanted: Destination, card?: Card): number {
  const { resource, tag, stocked } = wanted;
  const fitsItself =
    card?.holds &&
    !stocked &&
    card.holds === (resource ?? card.holds) &&
    (!tag || countsAs(card, tag));
  let best = fitsItself ? resourceWorth(outlook, prices, card) : 0;
  for (const { id } of cardsThatAccept(outlook.player, wanted))
    best = Math.max(best, resourceWorth(outlook, prices, cardOf(id)));
  return best;
}

/** What the seat's own cards give when it makes something happen. */
export function reactionsWorth(outlook: Outlook, prices: Prices, happening: Happening): number {
  let worth = 0;
  for (const card of outlook.reacting) {
    for (const { on, effects } of card.triggers ?? [])
      if (on === happening) worth += effectsWorth(outlook, prices, effects, card);
  }
  return worth;
}

function stepsWorth(outlook: Outlook, prices: Prices, parameter: Parameter, count: number): number {
  const { state } = outlook;
  const steps = Math.min(count, stepsOpen(state, parameter));
  if (steps === 0) return 0;
  let worth = steps * (prices.steps[parameter] + outlook.pull('rating'));
  if (parameter === 'venus') worth += steps * reactionsWorth(outlook, prices, 'venusStep');
  for (let step = 1; prices.wait === 0 && step <= steps; step++) {
    const level = state.parameters[parameter] + step * SCALES[parameter].step;
    const bonus = TRACK_BONUSES[parameter][level];
    if (bonus) worth += effectWorth(outlook, prices, bonus);
  }
  return worth;
}

function cityWorth(outlook: Outlook, prices: Prices): number {
  return outlook.pull('cityTile') + outlook.pull('tile') + reactionsWorth(outlook, prices, 'city');
}

function tileWorth(outlook: Outlook, prices: Prices, { tile, site }: EffectOf<'place'>): number {
  if (tile === 'OCEAN' && prices.steps.oceans === 0) return 0;
  // What a cell gives now is worth less later, like a M€.
  const fading = Math.sqrt(prices.stock.money / outlook.now.stock.money);
  const cell = fading * bestCellWorth(outlook, tile, site);
  if (tile === 'OCEAN')
    return (
      cell + stepsWorth(outlook, prices, 'oceans', 1) + reactionsWorth(outlook, prices, 'ocean')
    );
  if (isCity({ type: tile }))
    return cell + cityWorth(outlook, prices) + reactionsWorth(outlook, prices, 'marsCity');
  if (tile !== 'FOREST') return cell + outlook.pull('tile');
  return (
    cell +
    outlook.point +
    outlook.pull('tile') +
    outlook.pull('greenery') +
    stepsWorth(outlook, prices, 'oxygen', 1) +
    reactionsWorth(outlook, prices, 'greenery')
  );
}

function cutWorth(outlook: Outlook, prices: Prices, effect: EffectOf<'cutProduction'>): number {
  const { state, player, weights } = outlook;
  const { resource, count } = effect;
  if (isSolo(state)) return 0;
  const hasVictim =
    resource === 'money' ||
    state.players.some((other) => other !== player && other.production[resource] >= count);
  if (hasVictim) return weights.harm * count * prices.production[resource];
  return prices.wait > 0 ? 0 : productionWorth(outlook, prices, resource, -count);
}

function removalWorth(outlook: Outlook, prices: Prices, effect: EffectOf<'remove'>): number {
  const { state, player, weights } = outlook;
  let best = 0;
  for (const [thing, count] of entriesOf(effect.goods)) {
    if (thing === 'animal') continue;
    let most = isSolo(state) && effect.steals ? count : 0;
    for (const other of state.players)
      if (other !== player) most = Math.max(most, other.stock[thing]);
    best = Math.max(best, Math.min(count, most) * prices.stock[thing]);
  }
  return best * (weights.harm + (effect.steals ? 1 : 0));
}

/** The gain from each unit that is exchanged. */
export function exchangeMargin(
  outlook: Outlook,
  prices: Prices,
  { from, to, rate }: EffectOf<'exchange'>,
  card?: Card,
): number {
  if (from === 'heatProduction') return prices.production.money - prices.production.heat;
  const given =
    from === 'energy' ? prices.stock.energy : card && resourceWorth(outlook, prices, card);
  return rate * prices.stock[to] - (given ?? 0);
}

function exchangeWorth(
  outlook: Outlook,
  prices: Prices,
  effect: EffectOf<'exchange'>,
  card?: Card,
): number {
  const { stock, production } = outlook.player;
  const { from, orAdd } = effect;
  const held = from === 'here' ? (inPlay(outlook.player, card?.id)?.resources ?? 0) : stock.energy;
  const most = from === 'heatProduction' ? production.heat : held;
  const added = orAdd && card ? orAdd.count * resourceWorth(outlook, prices, card) : 0;
  return Math.max(added, most * exchangeMargin(outlook, prices, effect, card));
}

function bestOf(outlook: Outlook, prices: Prices, branches: Effect[][], card?: Card): number {
  let best = -Infinity;
  for (const branch of branches) best = Math.max(best, effectsWorth(outlook, prices, branch, card));
  return best;
}

/** An award that counts a stock only cares for it in the last generation. */
export function stockWorth(outlook: Outlook, prices: Prices, resource: Resource): number {
  const price = prices.stock[resource];
  if (prices.left >= 1 || resource === 'money' || resource === 'plant') return price;
  const isMetal = resource === 'steel' || resource === 'titanium';
  return price + outlook.pull(isMetal ? 'metalStock' : 'heatStock');
}

function effectWorth(outlook: Outlook, prices: Prices, effect: Effect, card?: Card): number {
  const { state, seat, player, weights } = outlook;
  switch (effect.kind) {
    case 'production':
    case 'gain': {
      const amounts: Amounts = effect.kind === 'gain' ? effect.goods : effect.change;
      let worth = 0;
      for (const name in amounts) {
        const resource = name as Resource;
        const count = sizeOf(outlook, prices.wait, amounts[resource] ?? 0, card);
        if (effect.kind === 'production')
          worth += productionWorth(outlook, prices, resource, count);
        if (effect.kind === 'gain' || (count > 0 && charterOf(player).productionPays))
          worth += count * stockWorth(outlook, prices, resource);
      }
      return worth;
    }
    case 'pay': {
      const isCashNow = effect.resource === 'money' && prices === outlook.now;
      const price = isCashNow ? outlook.keptMoney : stockWorth(outlook, prices, effect.resource);
      return -effect.count * price * (effect.metal ? weights[effect.metal] : 1);
    }
    case 'raise': {
      const steps = sizeOf(outlook, prices.wait, effect.steps, card);
      return effect.track === 'rating'
        ? steps * (prices.rating + outlook.pull('rating'))
        : stepsWorth(outlook, prices, effect.track, steps);
    }
    case 'place':
      return tileWorth(outlook, prices, effect);
    case 'colony':
      return cityWorth(outlook, prices);
    case 'addHere':
      return card ? effect.count * resourceWorth(outlook, prices, card) : 0;
    case 'payHere':
      return card ? -effect.count * resourceWorth(outlook, prices, card) : 0;
    case 'addToCard':
      return (
        sizeOf(outlook, prices.wait, effect.count, card) * bestHome(outlook, prices, effect, card)
      );
    case 'take': {
      const hasPrey =
        isSolo(state) || preyOf(state, { seat, source: card?.id }, effect.resource).length > 0;
      // With no prey, the action cannot be taken until some comes.
      return hasPrey || !card ? weights.harm / 2 : -0.7 * resourceWorth(outlook, prices, card);
    }
    case 'draw':
    case 'dig':
      return effect.count * prices.card;
    case 'look':
      return prices.card * Math.sqrt(effect.keep * effect.see);
    case 'lookAndBuy':
    case 'swapCard':
      return 0.45 * prices.card;
    case 'discard':
      return -prices.card / 2;
    case 'opponentsDraw':
      return -weights.harm * prices.card * (state.players.length - 1);
    case 'searchForLife':
      if (!card || inPlay(player, card.id)?.resources) return 0;
      return outlook.point * (card.pointsCap ?? 0) * (TAG_SHARES.get('microbe') ?? 0);
    case 'cutProduction':
      return cutWorth(outlook, prices, effect);
    case 'remove':
      return removalWorth(outlook, prices, effect);
    case 'either':
    case 'raiseLowest':
      return bestOf(outlook, prices, branchesOf(player, effect), card);
    case 'liquidate':
      return 4 * prices.stock.money - prices.production.money;
    case 'ifTags': {
      const isMet = tagCount(player, effect.tag) + tagCount(player, 'wild') >= effect.atLeast;
      return effectWorth(outlook, prices, isMet ? effect.then : effect.otherwise, card);
    }
    case 'exchange':
      return exchangeWorth(outlook, prices, effect, card);
    case 'copyProduction': {
      const boxes = copiableCards(state, seat).map((id) => productionBox(cardOf(id)));
      return Math.max(prices.income, bestOf(outlook, prices, boxes));
    }
    case 'nextCard': {
      // It lapses with the generation, so it needs a card to follow it.
      const hasSequel = player.hand.length > 1 && player.stock.money >= 10;
      return hasSequel || prices.wait > 0 ? (effect.discount ?? 0) * prices.stock.money : 0;
    }
    case 'playCard':
      return (effect.discount ? 0.8 * effect.discount : weights.oddity) * prices.stock.money;
    case 'extraPrelude':
      return 24 * prices.stock.money;
    case 'freeAward':
    case 'repeatAction':
      return weights.oddity * prices.stock.money;
    // A mine's production is in the worth of its cell.
    case 'mineProduction':
    case 'payFloater':
    case 'addToPlayed':
    case 'claimLand':
    case 'afterRatingGain':
      return 0;
  }
}

/** `card` is the one that they are written on. */
export function effectsWorth(
  outlook: Outlook,
  prices: Prices,
  effects: readonly Effect[] = [],
  card?: Card,
): number {
  let worth = 0;
  for (const effect of effects) worth += effectWorth(outlook, prices, effect, card);
  return worth;
}
