import type { Text } from '../language/text';
import type { Origin } from './city';
import type { messages } from './messages/fr';

export type Words = Text<typeof messages>;

function named(t: Words, key: string): string {
  const name = t.find(key);
  if (name === undefined) throw new RangeError(`there is no message "${key}"`);
  return name;
}

export const cardName = (t: Words, id: string): string => named(t, `card.${id}`);
export const wonderName = (t: Words, id: string): string => named(t, `wonder.${id}`);

export function originName(t: Words, origin: Origin): string {
  return 'wonder' in origin ? wonderName(t, origin.wonder) : cardName(t, origin.card);
}

export const coinsText = (t: Words, count: number): string => t('coins', { count });
export const pointsText = (t: Words, count: number): string => t('points', { count });
