import { type SevenWondersOffer, totalOf } from '../../catalogue/sevenWonders/moves';
import { isAllowed } from '../../protocol/action';
import type { Build } from './view';

export type Tab = 'play' | 'stage';
export type Way = Build & SevenWondersOffer;

/** The draft `choice`, which the phone's panel and the wide table share. */
export interface TurnChoice {
  tab: Tab;
  index: number;
  /** Which payment is chosen on this tab, and which on the other one. */
  way: number;
  otherWay?: number;
}

export const FIRST_CHOICE: TurnChoice = { tab: 'play', index: 0, way: 0 };

export function switchedTo(choice: TurnChoice, tab: Tab): TurnChoice {
  const { index, way, otherWay = 0 } = choice;
  return tab === choice.tab ? choice : { index, tab, way: otherWay, otherWay: way };
}

/** A floor costs the same whatever the card, so its payment stays. */
export function turnedTo(choice: TurnChoice, index: number): TurnChoice {
  if (index === choice.index) return choice;
  return { ...choice, index, [choice.tab === 'stage' ? 'otherWay' : 'way']: 0 };
}

/** The allowed ways to pay for one build, cheapest first. */
export function waysAmong(offers: Way[]): Way[] {
  return offers
    .filter(({ action }) => isAllowed(action))
    .sort((a, b) => totalOf(a.payment) - totalOf(b.payment));
}
