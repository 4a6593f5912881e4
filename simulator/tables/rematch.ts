import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { ACCEPTED, isRefusal, type Refusal } from '../../src/protocol/outcome';
import type { Member } from '../engine/members';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import { REMOVED } from './access';
import { ALREADY_IN_GAME, newTable } from './opening';
import type { Newcomer } from './seating';
import type { Table } from './Table';
import type { TableHost } from './TableHost';

const NOT_OVER = refuseAtTable('NotOver', 'refused.notOver');

/** The same table again, with each person's seat and colour kept until they come. */
function planRematch(store: Store, old: TableRecord, { userId, username }: Newcomer): TableRecord {
  const { gamekey, seats, options, monitor } = old;
  const members = old.members.flatMap((member): Member[] => {
    if (member.control === 'left') return [];
    if (member.control === 'bot') return [member];
    return [{ ...member, control: 'person', isExpected: member.userId !== userId || undefined }];
  });
  return newTable(store, {
    gamekey,
    seats,
    options,
    monitor,
    members,
    private: old.private,
    host: monitor ? old.host : { userId, username },
    founderId: old.founderId,
    // Someone has seen the cards of a rematch that was abandoned.
    seed: `${old.seed} after ${old.rematchId ?? 'the game'}`,
    rematchOf: old.id,
  });
}

/** Seats a player of a finished game at its rematch, which the first to ask opens. */
export function joinRematch(
  { store, host }: { store: Store; host: TableHost },
  table: Table,
  player: Newcomer,
): { ok: true; gameId: string } | Refusal {
  if (table.record.status !== 'finished' || table.record.kind !== 'live') return NOT_OVER;
  const opened = store.tables.rematchOf(table.record);
  if (opened?.removed?.[player.userId] !== undefined) return REMOVED;
  let gameId = opened?.id;
  if (gameId === undefined) {
    if (store.tables.currentOf(player.userId)?.kind === 'live') return ALREADY_IN_GAME;
    const record = planRematch(store, table.record, player);
    const stored = table.leadTo(record);
    if (isRefusal(stored)) return stored;
    gameId = record.id;
  }
  const joined = host.seat(gameId, player);
  return joined.ok ? { ...ACCEPTED, gameId } : joined;
}
