import { ACTION_CARDS } from './cards/actions';
import { ATTACKS, BONUSES } from './cards/attacks';
import { EVENTS } from './cards/events';
import { LEADERS } from './cards/leaders';
import { PACTS } from './cards/pacts';
import { TACTICS } from './cards/tactics';
import { GOVERNMENTS, SPECIALS, TECHNOLOGIES } from './cards/technologies';
import { TERRITORIES } from './cards/territories';
import { WONDERS } from './cards/wonders';
import type { Card, CardKind, CardOf, CivilCard, MilitaryCard } from './vocabulary';

export const CIVIL_CARDS: CivilCard[] = [
  ...TECHNOLOGIES,
  ...GOVERNMENTS,
  ...SPECIALS,
  ...WONDERS,
  ...LEADERS,
  ...ACTION_CARDS,
];
export const MILITARY_CARDS: MilitaryCard[] = [
  ...EVENTS,
  ...TERRITORIES,
  ...TACTICS,
  ...ATTACKS,
  ...BONUSES,
  ...PACTS,
];

const BY_ID = new Map([...CIVIL_CARDS, ...MILITARY_CARDS].map((card) => [card.id, card]));

/** Undefined for a card that the catalogue lacks. */
export function findCard(id: string): Card | undefined {
  return BY_ID.get(id);
}

export function isOfKind<Kind extends CardKind>(
  card: Card,
  ...kinds: Kind[]
): card is CardOf<Kind> {
  return (kinds as CardKind[]).includes(card.kind);
}

/** A card that must exist, and be of one of the `kinds` if any is given. */
export function cardOf<Kind extends CardKind = CardKind>(
  id: string,
  ...kinds: Kind[]
): CardOf<Kind> {
  const card = BY_ID.get(id);
  if (card && (kinds.length === 0 || isOfKind(card, ...kinds))) return card as CardOf<Kind>;
  throw new RangeError(`there is no ${kinds.join(' or ') || 'card'} "${id}"`);
}

/** The cards of some kinds among `ids`, each once. */
export function cardsAmong<Kind extends CardKind>(
  ids: readonly string[],
  ...kinds: Kind[]
): CardOf<Kind>[] {
  return [...new Set(ids)].map((id) => cardOf(id)).filter((card) => isOfKind(card, ...kinds));
}

export const levelOf = (id: string): number => cardOf(id).level;
