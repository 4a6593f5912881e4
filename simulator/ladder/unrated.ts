import { GAMES } from '../../src/catalogue/games';
import { areRated } from '../../src/catalogue/options';
import type { UnratedReason } from '../../src/protocol/state';
import type { TableRecord } from '../store/tables';

/** Why a table's game moves no rating and no statistic. Undefined when it counts. */
export function whyUnrated(
  table: Pick<TableRecord, 'gamekey' | 'private' | 'members' | 'seats' | 'options' | 'isHinted'>,
): UnratedReason | undefined {
  if (table.private) return 'private';
  if (table.members.some(({ guest }) => guest)) return 'guest';
  if (table.seats === 1) return 'solo';
  if (table.isHinted) return 'hints';
  return areRated(GAMES[table.gamekey].options ?? {}, table.options) ? undefined : 'options';
}

/** Alone against bots, no rating is at stake. The first hint takes the game out of the statistics. */
export function allowsHints(table: TableRecord): boolean {
  return !!whyUnrated(table) || table.members.filter(({ control }) => control !== 'bot').length < 2;
}
