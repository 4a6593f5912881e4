// What the rules and the screens say to each other.
import type { Action, GameState } from 'tablee/protocol';
import type { Card } from './cards';

export interface Play extends Action {
  class: 'Play';
  card: Card;
}

export interface Played {
  userId: string;
  card: Card;
}

export interface View extends GameState<Play> {
  /** The viewer's own. Empty for the television. */
  hand: Card[];
  board: {
    round: number;
    trick: Played[];
    lastTrick: Played[];
    players: { userId: string; coins: number }[];
  };
}
