import { GAMES } from '../../src/catalogue/games';
import { areRated } from '../../src/catalogue/options';
import type { UnratedReason } from '../../src/protocol/state';
import type { TableRecord } from '../store/tables';

/** Why a table's game moves no rating and no statistic. Undefined when it counts. */
export function whyUnrated(
  table: Pick<TableRecord, 'gamekey' | 'private' | 'members' | 'seats' | 'options'>,
): UnratedReason | undefined {
  if (table.private) return 'private';
  if (table.members.some(({ guest }) => guest)) return 'guest';
  if (table.seats === 1) return 'solo';
  return areRated(GAMES[table.gamekey].options ?? {}, table.options) ? undefined : 'options';
}
