import { at } from '../../../../src/catalogue/lists';
import { cardOf, isOfKind } from '../../../../src/catalogue/throughTheAges/cards';
import { SLOT_COSTS } from '../../../../src/catalogue/throughTheAges/figures';
import type { Move } from '../../../../src/catalogue/throughTheAges/moves';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import type { Card } from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Phrase } from '../../../../src/protocol/phrase';
import { note } from '../../../engine/journal';
import type { Estate } from '../civilisation/estate';
import { fire } from '../civilisation/powers';
import { ratingsOf } from '../civilisation/ratings';
import { type Ages, type Player, playerAt } from '../state';

export interface RowCard {
  move: Move<'take'>;
  /** In civil actions. */
  cost: number;
  obstacle: Phrase | false;
}

const isTechnology = (card: Card): boolean => isOfKind(card, 'technology', 'government', 'special');

export function knows({ civilHand, workers, specials, government }: Player, id: string): boolean {
  return id in workers || id === government || specials.includes(id) || civilHand.includes(id);
}

function obstacleTo(player: Player, card: Card, handLimit: number): Phrase | false {
  if (card.kind === 'wonder')
    return player.site !== undefined && say('reason.site', { card: player.site.card });
  if (isTechnology(card) && knows(player, card.id)) return say('reason.known');
  if (card.kind === 'leader' && player.leaderLevels.includes(card.level))
    return say('reason.leaderOfAge');
  return player.civilHand.length >= handLimit && say('reason.fullHand', { count: handLimit });
}

function surcharge({ turn }: Ages, { player, traits }: Estate, card: Card): number {
  if (card.kind === 'leader') return -(traits.leaderDiscount ?? 0);
  if (card.kind !== 'wonder') return 0;
  const discount = turn.replacedLeader ? (card.mourningDiscount ?? 0) : 0;
  return (traits.noWonderSurcharge ? 0 : player.wonders.length) - discount;
}

export function rowFor(state: Ages, estate: Estate): RowCard[] {
  const { civilActions, handLimits } = ratingsOf(estate);
  return state.row.flatMap((id, slot) => {
    if (id === null) return [];
    const card = cardOf(id);
    return {
      move: { kind: 'take', card: id, slot },
      cost: Math.max(0, at(SLOT_COSTS, slot) + surcharge(state, estate, card)),
      obstacle: obstacleTo(estate.player, card, civilActions + handLimits),
    };
  });
}

export function takeCard(draft: Ages, seat: number, { card: id, slot }: Move<'take'>): void {
  const player = playerAt(draft, seat);
  const card = cardOf(id);
  draft.row[slot] = null;
  note(draft, seat, say('takes', { card: id }), { card: id });
  if (card.kind === 'wonder') player.site = { card: id, built: 0 };
  else player.civilHand.push(id);
  if (card.kind === 'leader') player.leaderLevels.push(card.level);
  if (isTechnology(card)) fire(draft, seat, 'takeTechnology');
}
