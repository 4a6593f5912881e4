import { cardOf, isProject } from '../../../src/catalogue/terraforming/cards';
import {
  COSTLY_PROJECT,
  UNPLAYABLE_PRELUDE_REFUND,
} from '../../../src/catalogue/terraforming/figures';
import type { Card, Happening } from '../../../src/catalogue/terraforming/vocabulary';
import { note, say } from '../kit/journal';
import { tagCount } from './counts';
import { obstacleTo } from './obstacles';
import { doNext, type Player, playerAt, type Terraforming } from './state';
import { reactionsTo } from './triggers';

export function layDown(player: Player, { id, kind, tags, holds }: Card): void {
  player.played.push(holds ? { id, resources: 0 } : { id });
  for (const tag of kind === 'event' ? (['event'] as const) : tags)
    player.tags[tag] = tagCount(player, tag) + 1;
}

function happeningsOf(card: Card): Happening[] {
  if (!isProject(card)) return [];
  const { kind, tags, cost, points = 0 } = card;
  const happenings: Happening[] = [];
  if (kind === 'event' && tags.includes('space')) happenings.push('spaceEvent');
  if (cost >= COSTLY_PROJECT) happenings.push('costlyProject');
  if (typeof points === 'object' || points > 0) happenings.push('scoringCard');
  return happenings;
}

/** Triggers come first, as they may pay for the card's effects. A swap waits for what the card draws. */
export function resolveCard(draft: Terraforming, seat: number, card: Card): void {
  const reactions = reactionsTo(draft, seat, happeningsOf(card), card);
  draft.tasks.unshift(...reactions.filter(({ step }) => step.kind === 'swapCard'));
  doNext(draft, { seat, source: card.id }, card.effects ?? []);
  draft.tasks.unshift(...reactions.filter(({ step }) => step.kind !== 'swapCard'));
}

export function canPlayPrelude(state: Terraforming, seat: number, id: string): boolean {
  return !obstacleTo(state, { seat, source: id }, cardOf(id).effects ?? []);
}

export function playPrelude(draft: Terraforming, seat: number, id: string): void {
  const player = playerAt(draft, seat);
  const card = cardOf(id);
  if (!canPlayPrelude(draft, seat, id)) {
    player.stock.money += UNPLAYABLE_PRELUDE_REFUND;
    note(
      draft,
      seat,
      say`ne peut pas jouer ${card.name} et reçoit ${`${UNPLAYABLE_PRELUDE_REFUND} M€`}`,
      { card: id },
    );
    return;
  }
  note(draft, seat, say`joue le prélude ${card.name}`, { card: id });
  layDown(player, card);
  resolveCard(draft, seat, card);
}
