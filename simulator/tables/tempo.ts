import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { type Refusal, refuse } from '../../src/protocol/outcome';
import {
  MAX_TURN_LIMIT_MS,
  MIN_TURN_LIMIT_MS,
  SLOW_TABLES_PER_ACCOUNT,
  type Tempo,
} from '../../src/protocol/pace';
import type { Store } from '../store/store';

export const ALREADY_IN_GAME = refuseAtTable('AlreadyInGame', 'refused.alreadyInGame');
const TOO_MANY_SLOW_TABLES = refuseAtTable('TooManySlowTables', 'refused.tooManySlowTables');

export const isSlow = ({ pace }: Tempo): boolean => pace === 'slow';

/** At any other table, someone is about to move, and the game itself says who. */
export const keepsTurns = (tempo: Tempo): boolean => isSlow(tempo) || !!tempo.turnLimitMs;

/** With each default left undefined, as it is stored and sent. */
export function tempoOf({ pace, turnLimitMs, undo }: Tempo): Tempo & { turnLimitMs?: number } {
  return {
    pace: pace === 'slow' ? pace : undefined,
    turnLimitMs: turnLimitMs ?? undefined,
    undo: undo === false ? undo : undefined,
  };
}

export function refuseTempo({ turnLimitMs: limitMs }: Tempo): Refusal | undefined {
  if (typeof limitMs !== 'number') return undefined;
  if (limitMs >= MIN_TURN_LIMIT_MS && limitMs <= MAX_TURN_LIMIT_MS) return undefined;
  return refuse(
    'InvalidTurnLimit',
    `"turnLimitMs" goes from ${MIN_TURN_LIMIT_MS} (15 seconds) to ${MAX_TURN_LIMIT_MS} (30 days).`,
  );
}

/** Why someone cannot sit at one more table of this pace. They may step from a replay to a live one. */
export function refuseSeat({ tables }: Store, userId: string, tempo: Tempo): Refusal | undefined {
  if (!isSlow(tempo))
    return tables.currentOf(userId)?.kind === 'live' ? ALREADY_IN_GAME : undefined;
  const isFull = tables.activeOf(userId).filter(isSlow).length >= SLOW_TABLES_PER_ACCOUNT;
  return isFull ? TOO_MANY_SLOW_TABLES : undefined;
}
