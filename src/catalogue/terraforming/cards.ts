import { BEGINNER, CORPORATIONS } from './corporations';
import { PRELUDES } from './preludes';
import { BASE } from './projects/base';
import { COLONIES } from './projects/colonies';
import { CORPORATE_ERA } from './projects/corporateEra';
import { PRELUDE_BOX } from './projects/preludeBox';
import { VENUS_NEXT } from './projects/venusNext';
import type { Card } from './vocabulary';

export const PROJECTS: Card[] = [
  ...BASE,
  ...CORPORATE_ERA,
  ...VENUS_NEXT,
  ...PRELUDE_BOX,
  ...COLONIES,
];

const CARDS = new Map(
  [...PROJECTS, ...CORPORATIONS, BEGINNER, ...PRELUDES].map((card) => [card.id, card]),
);

/** A project, a corporation or a prelude. Another server's ids are unknown. */
export function findCard(id: string | number | undefined): Card | undefined {
  return CARDS.get(String(id));
}

/** The card of an id that must exist. */
export function cardOf(id: string): Card {
  const card = CARDS.get(id);
  if (!card) throw new RangeError(`no card is named ${id}`);
  return card;
}

export function isProject({ kind }: Card): boolean {
  return kind !== 'corporation' && kind !== 'prelude';
}
