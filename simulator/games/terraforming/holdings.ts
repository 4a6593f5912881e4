import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { LOWEST_MONEY_PRODUCTION } from '../../../src/catalogue/terraforming/figures';
import { say } from '../../../src/catalogue/terraforming/phrases';
import type {
  CardResource,
  Destination,
  Resource,
} from '../../../src/catalogue/terraforming/vocabulary';
import { note } from '../../engine/journal';
import { seatsFrom } from '../../engine/state';
import { charterOf, countsAs, modifiersOf } from './counts';
import {
  inPlay,
  type Origin,
  type PlayedCard,
  type Player,
  playerAt,
  type Terraforming,
} from './state';

export function lowestProduction(resource: Resource): number {
  return resource === 'money' ? LOWEST_MONEY_PRODUCTION : 0;
}

export function changeProduction(player: Player, resource: Resource, steps: number): void {
  player.production[resource] += steps;
  if (steps > 0 && charterOf(player).productionPays) player.stock[resource] += steps;
}

export function cardsThatAccept(
  player: Player,
  { resource, tag, stocked }: Destination,
): PlayedCard[] {
  return player.played.filter(({ id, resources }) => {
    if (resources === undefined || (stocked && resources === 0)) return false;
    const card = cardOf(id);
    return (!resource || card.holds === resource) && (!tag || countsAs(card, tag));
  });
}

/** What a card that must hold resources holds. */
export function heldBy(id: string): CardResource {
  const { holds } = cardOf(id);
  if (!holds) throw new Error(`${id} holds no resources`);
  return holds;
}

/** Adds resources to one of a seat's cards, or with a negative count takes them off. */
export function store(
  draft: Terraforming,
  seat: number,
  id: string | undefined,
  count: number,
): void {
  const player = playerAt(draft, seat);
  const card = inPlay(player, id);
  if (card?.resources === undefined) throw new Error(`${id} holds no resources`);
  card.resources += count;
  if (count <= 0) return;
  player.resourcesStored += count;
  note(draft, seat, say('adds', { amount: [count, heldBy(card.id)], card: card.id }));
}

/** Whether a seat's plants, animals and microbes are out of an attacker's reach. */
export function isSheltered(state: Terraforming, victim: number, attacker: number): boolean {
  return (
    victim !== attacker &&
    modifiersOf(playerAt(state, victim)).some(({ protects }) => protects === 'habitats')
  );
}

/** The cards of any player that an attack may take from, the attacker's own last. */
export function preyOf(
  state: Terraforming,
  { seat, source }: Origin,
  resource: CardResource,
): { victim: number; card: PlayedCard }[] {
  return seatsFrom(state, seat + 1).flatMap((victim) =>
    isSheltered(state, victim, seat)
      ? []
      : cardsThatAccept(playerAt(state, victim), { resource, stocked: true })
          .filter(({ id }) => id !== source && cardOf(id).always?.protects !== 'here')
          .map((card) => ({ victim, card })),
  );
}
