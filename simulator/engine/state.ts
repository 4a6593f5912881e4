import type { Id } from '../../src/protocol/action';
import type { Phrase } from '../../src/protocol/phrase';
import type { LogEntry } from '../../src/protocol/state';
import type { Random } from './random';

export interface PlayerIdentity {
  userId: string;
  username: string;
}

/** Version 1 of each game wrote French `parts`, which are shown as they are. */
export type Sentence = ({ phrase: Phrase } | { parts: string[] }) & { card?: Id };

export type JournalEntry = Pick<LogEntry, 'id' | 'userId' | 'targets'> &
  Sentence & {
    /** What only the entry's author reads. */
    secret?: Sentence;
  };

/** What the state of every game holds. It is plain JSON. A seat is an index into `players`. */
export interface GameCore {
  players: PlayerIdentity[];
  random: Random;
  journal: JournalEntry[];
  /** A world that a search plays in, which is never stored and keeps no journal. */
  isImagined?: true;
}

/** Every seat, clockwise from `start`. */
export function seatsFrom({ players }: GameCore, start: number): number[] {
  return players.map((_player, index) => (start + index) % players.length);
}
