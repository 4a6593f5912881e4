import { REMOVED_NAME } from '../../src/catalogue/common/names';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { ACCEPTED, isRefusal, type Refusal } from '../../src/protocol/outcome';
import type { Clock } from '../Clock';
import type { Member } from '../engine/members';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import { REMOVED } from './access';
import { type Details, newTable } from './opening';
import type { Newcomer } from './seating';
import type { Table } from './Table';
import type { TableHost } from './TableHost';
import { refuseSeat, tempoOf } from './tempo';

const NOT_OVER = refuseAtTable('NotOver', 'refused.notOver');

/** The same table again, with each person's seat and colour kept until they come. */
function planRematch(old: TableRecord, { userId, username }: Newcomer): Details {
  const { gamekey, seats, options, monitor } = old;
  const members = old.members.flatMap((member): Member[] => {
    if (member.control === 'left' || member.username === REMOVED_NAME) return [];
    if (member.control === 'bot') return [member];
    return [{ ...member, control: 'person', isExpected: member.userId !== userId || undefined }];
  });
  return {
    ...tempoOf(old),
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
  };
}

/** Seats a player of a finished game at its rematch, which the first to ask opens. */
export function joinRematch(
  { store, host, clock }: { store: Store; host: TableHost; clock: Clock },
  table: Table,
  player: Newcomer,
): { ok: true; gameId: string } | Refusal {
  if (table.record.status !== 'finished' || table.record.kind !== 'live') return NOT_OVER;
  const opened = store.tables.rematchOf(table.record);
  if (opened?.removed?.[player.userId] !== undefined) return REMOVED;
  let gameId = opened?.id;
  if (gameId === undefined) {
    const noRoom = refuseSeat(store, player.userId, table.record);
    if (noRoom) return noRoom;
    const record = newTable(store, planRematch(table.record, player), clock.now());
    const stored = table.leadTo(record);
    if (isRefusal(stored)) return stored;
    gameId = record.id;
  }
  const joined = host.seat(gameId, player);
  return joined.ok ? { ...ACCEPTED, gameId } : joined;
}
