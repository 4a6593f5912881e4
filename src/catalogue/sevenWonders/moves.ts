import {
  ALREADY_BUILT,
  type Building,
  cardUseOf,
  type Face,
  type SevenWondersAction,
  subjectOf,
} from '../../protocol/sevenWonders';
import { moveReader, type Offered } from '../moves';
import type { Side } from './effects';

/** Coins that go to each neighbour, and to the bank. */
export type Payment = Record<Side | 'bank', number>;

export const totalOf = ({ left, right, bank }: Payment): number => left + right + bank;

interface WithCard {
  card: Building;
  isLeader: boolean;
}

export interface Terms {
  payment: Payment;
  /** The neighbours' names. */
  sellers: Partial<Record<Side, string>>;
  /** One of `FREE_REASONS`, or another server's own word. */
  free?: string;
  isDuplicate: boolean;
}

export type SevenWondersMove =
  | { kind: 'chooseFace'; face: Face }
  | ({ kind: 'keep' } & WithCard)
  /** Builds a card or recruits a leader. */
  | ({ kind: 'play' } & WithCard & Terms)
  | ({ kind: 'stage' } & WithCard & Terms)
  | ({ kind: 'discard' } & WithCard)
  | ({ kind: 'bury' } & WithCard)
  | { kind: 'loseCoins'; gold: number; debt: number }
  | { kind: 'pass' };

export type SevenWondersOffer = Offered<SevenWondersMove, SevenWondersAction>;

/** A server may name a face "A", "faceA" or "FACE_A". */
export function faceNamed(name: string | null | undefined): Face | undefined {
  if (!name) return undefined;
  return /b$/i.test(name) ? 'B' : 'A';
}

/** On the wire, what is not owed is missing or null. */
function termsOf({ payMoney: pay, reasonForFree, reasonNotPossible }: SevenWondersAction): Terms {
  return {
    payment: {
      left: pay?.nbCoinLeft ?? 0,
      right: pay?.nbCoinRight ?? 0,
      bank: pay?.nbCoinBank ?? 0,
    },
    sellers: { left: pay?.usernameLeft ?? undefined, right: pay?.usernameRight ?? undefined },
    free: reasonForFree || undefined,
    isDuplicate: reasonNotPossible === ALREADY_BUILT,
  };
}

function read(phase: string, action: SevenWondersAction): SevenWondersMove | undefined {
  if (phase === 'WONDER_FACE_CHOICE') {
    const face = faceNamed(action.face);
    return face && { kind: 'chooseFace', face };
  }
  if (phase === 'REMOVE_GOLD')
    return { kind: 'loseCoins', gold: action.gold ?? 0, debt: action.debt ?? 0 };
  const card = subjectOf(action);
  if (!card) return { kind: 'pass' };
  const subject = { card, isLeader: Boolean(action.leader) };
  if (phase === 'LEADER_CHOICE') return { kind: 'keep', ...subject };
  if (phase === 'BURY_LEADER') return { kind: 'bury', ...subject };
  const kind = phase === 'PLAY_FROM_DISCARD' ? 'play' : cardUseOf(action);
  return kind === 'discard' ? { kind, ...subject } : { kind, ...subject, ...termsOf(action) };
}

export const { readMove, readOffers } = moveReader(read);
