const SUITS = ['sun', 'moon', 'star', 'wave'] as const;
const VALUES = [1, 2, 3, 4, 5, 6, 7, 8];

export const HAND_SIZE = 7;

export type Suit = (typeof SUITS)[number];

export interface Card {
  suit: Suit;
  value: number;
}

export const DECK: Card[] = SUITS.flatMap((suit) => VALUES.map((value) => ({ suit, value })));

export const idOf = ({ suit, value }: Card): string => `${suit}-${value}`;

/** The weakest cards carry the coins. */
export const coinsOn = ({ value }: Card): number => Math.max(0, 4 - value);
