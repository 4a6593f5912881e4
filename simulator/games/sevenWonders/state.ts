import { at } from '../../../src/catalogue/lists';
import { LEADER_HAND_SIZE } from '../../../src/catalogue/sevenWonders/effects';
import type { Payment } from '../../../src/catalogue/sevenWonders/moves';
import type { Options } from '../../../src/catalogue/sevenWonders/options/schema';
import type { CardUse, City, Face, FreeReason } from '../../../src/protocol/sevenWonders';
import type { GameCore, PlayerIdentity } from '../../engine/state';

/** What a player does with a card or a leader. */
export interface CardPlay {
  id: string;
  use: CardUse;
  payment: Payment;
  free?: FreeReason;
}

export interface Player extends PlayerIdentity, City {
  /** The age's cards, or during the draft the leaders that are going round. */
  hand: string[];
  /** Leaders kept, and not yet played. */
  leaderHand: string[];
  /** The once-per-age free builds already taken in this age. */
  freeBuildsUsed: FreeReason[];
  /** Secret until every player has chosen. */
  chosenFace?: Face;
  pick?: CardPlay;
}

/** The decisions that follow a reveal, in the order in which they are settled. */
export const TASK_ORDER = ['lastCard', 'discardBuild', 'recruit', 'bury', 'loss'] as const;

export interface Task {
  kind: (typeof TASK_ORDER)[number];
  seat: number;
  /** The coins owed, for a loss. */
  amount?: number;
}

export interface SevenWonders extends GameCore {
  options: Options;
  players: Player[];
  /** What everyone chooses at once. */
  step: 'faces' | 'draft' | 'recruitment' | 'turn' | 'over';
  age: number;
  turn: number;
  /** While there are some, the step's picks have been revealed. */
  tasks: Task[];
  /** The decks of the ages still to be dealt. */
  decks: string[][];
  leaderDeck: string[];
  discard: string[];
  /** Out of the game: cards spent on stages, and discarded leaders. */
  spent: string[];
}

export function playerAt(state: SevenWonders, seat: number): Player {
  return at(state.players, seat);
}

/** The task that a seat must settle now. Losses are settled by everyone at once. */
export function taskOf({ tasks }: SevenWonders, seat: number): Task | undefined {
  const [first] = tasks;
  if (first?.kind === 'loss') return tasks.find((task) => task.seat === seat);
  return first?.seat === seat ? first : undefined;
}

export function drawLeaders(draft: SevenWonders): string[] {
  return draft.leaderDeck.splice(0, LEADER_HAND_SIZE);
}

export function removeOne(ids: string[], id: string): void {
  const index = ids.indexOf(id);
  if (index < 0) throw new Error(`${id} is not there to be taken`);
  ids.splice(index, 1);
}
