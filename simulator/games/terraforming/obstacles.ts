import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { say } from '../../../src/catalogue/terraforming/phrases';
import { productionBox } from '../../../src/catalogue/terraforming/traits';
import { type Card, type Effect, entriesOf } from '../../../src/catalogue/terraforming/vocabulary';
import type { Phrase } from '../../../src/protocol/phrase';
import type { Goods } from '../../../src/protocol/terraforming';
import { branchesOf } from './branches';
import { amountOf, charterOf, countOf, countsAs, floatersOf } from './counts';
import { cardsLeft } from './deck';
import { cardsThatAccept, lowestProduction, preyOf } from './holdings';
import { claimableCells, isMaxed, priceOfRoom, reserveFor } from './mars';
import { costOf, fundsFor, priceOf } from './payment';
import { meets } from './requirements';
import {
  type Favour,
  isSolo,
  type Origin,
  type Player,
  playerAt,
  type Price,
  type Terraforming,
} from './state';
import { incomeFromCity, plantsFromTags } from './windfalls';

/** Why a card or an action cannot be played. Undefined means that it can. */
export type Obstacle = Phrase | undefined;

const unless = (isPossible: unknown, obstacle: Phrase): Obstacle =>
  isPossible ? undefined : obstacle;

export function priceObstacle(player: Player, price: Price): Obstacle {
  // Most prices are settled by M€ alone, and listing the other means is the slow part.
  if (!price.inHeat && price.cost + (price.reserve ?? 0) <= player.stock.money) return undefined;
  const missing = price.cost - fundsFor(player, price);
  return missing > 0
    ? say('reason.lacks', { amount: [missing, price.inHeat ? 'heat' : 'money'] })
    : undefined;
}

export function copiableCards(state: Terraforming, seat: number): string[] {
  return playerAt(state, seat)
    .played.map(({ id }) => cardOf(id))
    .filter((card) => countsAs(card, 'building'))
    .filter(
      (card) =>
        productionBox(card).length > 0 &&
        !obstacleTo(state, { seat, source: card.id }, productionBox(card)),
    )
    .map(({ id }) => id);
}

export function repeatableCards(state: Terraforming, { seat, source }: Origin): string[] {
  return playerAt(state, seat)
    .played.filter(
      ({ id, used }) => used && id !== source && !actionObstacle(state, seat, cardOf(id)),
    )
    .map(({ id }) => id);
}

/** What the effects checked so far will have changed. */
interface Forecast {
  production: Goods;
  /** What the production gained has paid, for Manutech. */
  earned: Partial<Goods>;
}

/** What stops an effect whatever comes before it. */
function plainObstacle(
  state: Terraforming,
  origin: Origin,
  effect: Effect,
  isChosen: boolean,
): Obstacle {
  const { seat, source } = origin;
  const player = playerAt(state, seat);
  switch (effect.kind) {
    case 'payHere':
      return unless(countOf(state, origin, 'here') >= effect.count, say('reason.tooFewOnCard'));
    case 'addToCard':
      return unless(
        !(isChosen || effect.stocked) || cardsThatAccept(player, effect).length > 0,
        say('reason.noCard'),
      );
    case 'addToPlayed':
      return unless(
        origin.cause && ['animal', 'microbe'].includes(cardOf(origin.cause).holds ?? ''),
        say('reason.noCard'),
      );
    case 'take':
      return unless(
        isSolo(state) || preyOf(state, origin, effect.resource).length > 0,
        say('reason.noPrey', { prey: effect.resource }),
      );
    case 'payFloater':
      return unless(floatersOf(player) > 0, say('reason.lacks', { amount: [1, 'floater'] }));
    case 'discard':
      return unless(
        player.hand.some((id) => id !== source),
        say('reason.noCardToDiscard'),
      );
    case 'lookAndBuy':
    case 'searchForLife':
      return unless(cardsLeft(state) > 0, say('reason.emptyDeck'));
    case 'claimLand':
      return unless(claimableCells(state, seat).length > 0, say('reason.noCell'));
    case 'copyProduction':
      return unless(copiableCards(state, seat).length > 0, say('reason.noProductionToCopy'));
    case 'repeatAction':
      return unless(repeatableCards(state, origin).length > 0, say('reason.noActionToRepeat'));
    case 'afterRatingGain':
      return unless(player.hasRaisedRating, say('reason.noRatingGain'));
    case 'playCard':
      return unless(
        player.hand.some((id) => !appraise(state, seat, cardOf(id), effect).reason),
        say('reason.noCardToPlay'),
      );
    case 'exchange':
      return unless(
        effect.orAdd ||
          (effect.from === 'energy' ? player.stock.energy : player.production.heat) > 0,
        say('reason.nothingToExchange'),
      );
    case 'either':
    case 'liquidate': {
      const obstacles = branchesOf(player, effect).map((branch) =>
        obstacleTo(state, origin, branch, isChosen),
      );
      return obstacles.includes(undefined) ? undefined : obstacles[0];
    }
    default:
      return undefined;
  }
}

function nextObstacle(
  state: Terraforming,
  origin: Origin,
  effect: Effect,
  forecast: Forecast,
  isChosen: boolean,
): Obstacle {
  const player = playerAt(state, origin.seat);
  switch (effect.kind) {
    case 'production':
      for (const [resource, amount] of entriesOf(effect.change)) {
        const steps = amountOf(state, origin, amount);
        forecast.production[resource] += steps;
        if (steps > 0 && charterOf(player).productionPays)
          forecast.earned[resource] = (forecast.earned[resource] ?? 0) + steps;
        if (forecast.production[resource] < lowestProduction(resource))
          return say('reason.lowProduction', { resource });
      }
      return undefined;
    case 'cutProduction': {
      const { resource, count } = effect;
      const levels = state.players.map(
        (other) => (other === player ? forecast : other).production[resource],
      );
      return unless(
        isSolo(state) || Math.max(...levels) - count >= lowestProduction(resource),
        say('reason.noProductionToCut'),
      );
    }
    case 'pay': {
      const price = priceOf(effect);
      const earned = forecast.earned[effect.resource] ?? 0;
      if (price) return priceObstacle(player, { ...price, cost: price.cost - earned });
      const fromTags = effect.resource === 'plant' ? plantsFromTags(state, origin) : 0;
      const funds = player.stock[effect.resource] + earned + fromTags;
      return unless(
        funds >= effect.count,
        say('reason.lacks', { amount: [effect.count - funds, effect.resource] }),
      );
    }
    case 'place': {
      if (effect.tile === 'OCEAN' && isMaxed(state, 'oceans')) return undefined;
      if (effect.tile === 'CITY' && forecast.production.money < 0)
        forecast.production.money += incomeFromCity(state, origin);
      const cost = priceOfRoom(state, origin.seat, effect.tile, effect.site);
      return cost === undefined ? say('reason.noCell') : priceObstacle(player, { cost });
    }
    default:
      return plainObstacle(state, origin, effect, isChosen);
  }
}

/** `isChosen` is for an action or a branch, which is not offered when its resources would be lost. */
export function obstacleTo(
  state: Terraforming,
  origin: Origin,
  effects: readonly Effect[],
  isChosen = false,
): Obstacle {
  const forecast = { production: { ...playerAt(state, origin.seat).production }, earned: {} };
  for (const effect of effects) {
    const obstacle = nextObstacle(state, origin, effect, forecast, isChosen);
    if (obstacle) return obstacle;
  }
  return undefined;
}

export function actionObstacle(state: Terraforming, seat: number, card: Card): Obstacle {
  return obstacleTo(state, { seat, source: card.id }, card.action ?? [], true);
}

/** What a card in hand would cost, and what stops it. */
export function appraise(
  state: Terraforming,
  seat: number,
  card: Card,
  favour: Favour = {},
): { cost: number; reason: Obstacle } {
  const player = playerAt(state, seat);
  const cost = costOf(player, card, favour);
  if (card.requires && !meets(state, seat, card.requires, favour))
    return { cost, reason: say('reason.requirement', { requirementOf: card.id }) };
  const reason =
    priceObstacle(player, {
      cost,
      card: card.id,
      reserve: reserveFor(state, seat, card.effects),
    }) ?? obstacleTo(state, { seat, source: card.id }, card.effects ?? []);
  return { cost, reason };
}
