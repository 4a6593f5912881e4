import type { KeyOf } from '../../../catalogue/language/text';
import { findCard } from '../../../catalogue/throughTheAges/cards';
import type { phrases } from '../../../catalogue/throughTheAges/messages/fr';
import type { AgesOffer } from '../../../catalogue/throughTheAges/moves';
import type { AgesViewProps } from '../view';

/** The parts of the civilisation's tab, in order. */
export const WORKS = [
  'population',
  'wonder',
  'production',
  'urban',
  'unit',
  'powers',
  'tactics',
  'destroy',
] as const;
export type Shelf = 'row' | 'hand' | 'end' | (typeof WORKS)[number];

const BY_KIND: Partial<Record<AgesOffer['kind'], Shelf>> = {
  take: 'row',
  develop: 'hand',
  revolt: 'hand',
  lead: 'hand',
  playCard: 'hand',
  grow: 'population',
  enlist: 'unit',
  stage: 'wonder',
  use: 'powers',
  playTactic: 'tactics',
  copyTactic: 'tactics',
  destroy: 'destroy',
  endTurn: 'end',
};

/** Where an offer of the action phase is shown. Undefined for one that has no place of its own. */
export function shelfOf(offer: AgesOffer, hand: readonly string[]): Shelf | undefined {
  if ('via' in offer && offer.via !== undefined)
    return hand.includes(offer.via) ? 'hand' : 'powers';
  if (offer.kind !== 'build' && offer.kind !== 'upgrade') return BY_KIND[offer.kind];
  const card = findCard(offer.card);
  return card?.kind === 'technology' ? card.group : undefined;
}

const WORKS_TOLD: readonly string[] = [
  'grows',
  'builds',
  'recruitsUnit',
  'upgrades',
  'destroys',
  'develops',
  'buildsStage',
] satisfies KeyOf<typeof phrases>[];

/** Whether the last thing that happened was the viewer's work, which usually calls for another. */
export function isAtWork({ state, userId }: AgesViewProps): boolean {
  const last = state.log?.at(-1);
  return last?.userId === userId && WORKS_TOLD.includes(last.phrase?.key ?? '');
}
