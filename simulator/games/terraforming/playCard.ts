import { isProject } from '../../../src/catalogue/terraforming/cards';
import { COSTLY_PROJECT } from '../../../src/catalogue/terraforming/figures';
import type { Card, Happening } from '../../../src/catalogue/terraforming/vocabulary';
import { tagCount } from './counts';
import { doNext, type Player, type Terraforming } from './state';
import { reactionsTo } from './triggers';

export function layDown(player: Player, { id, kind, tags, holds }: Card): void {
  player.played.push(holds ? { id, resources: 0 } : { id });
  for (const tag of kind === 'event' ? (['event'] as const) : tags)
    player.tags[tag] = tagCount(player, tag) + 1;
}

export function happeningsOf(card: Card): Happening[] {
  if (!isProject(card)) return [];
  const { kind, tags, cost, points = 0 } = card;
  const happenings: Happening[] = [];
  if (kind === 'event' && tags.includes('space')) happenings.push('spaceEvent');
  if (cost >= COSTLY_PROJECT) happenings.push('costlyProject');
  if (typeof points === 'object' || points > 0) happenings.push('scoringCard');
  return happenings;
}

/**
 * Triggers come first, as they may pay for the card's effects. A swap waits for what the card draws.
 * A card and the prelude that it is played `through` arrive together, so it sees that prelude's tags.
 */
export function resolveCard(draft: Terraforming, seat: number, card: Card, through?: Card): void {
  const reactions = [
    ...reactionsTo(draft, seat, [], through).filter(({ source }) => source === card.id),
    ...reactionsTo(draft, seat, happeningsOf(card), card),
  ];
  draft.tasks.unshift(...reactions.filter(({ step }) => step.kind === 'swapCard'));
  doNext(draft, { seat, source: card.id }, card.effects ?? []);
  draft.tasks.unshift(...reactions.filter(({ step }) => step.kind !== 'swapCard'));
}
