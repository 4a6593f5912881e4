import type { MyTable, MyTables } from '../../src/protocol/pace';
import type { Clock } from '../Clock';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import type { Turn } from '../store/turns';
import { isReadyToStart } from './hosting';
import type { TableHost } from './TableHost';

function entryOf(host: TableHost, record: TableRecord, turns: Turn[], userId: string): MyTable {
  const { id: gameId, gamekey, pace = 'live', status, seats, members } = record;
  const mine = turns.find((turn) => turn.userId === userId);
  const [oldest] = turns.filter((turn) => turn.userId).sort((a, b) => a.since - b.since);
  const shown = mine ?? oldest;
  return {
    gameId,
    gamekey,
    pace,
    myTurn: mine !== undefined,
    deadline: typeof shown?.due === 'number' ? host.scheduler.dateOf(shown.due) : undefined,
    status: status === 'open' ? 'open' : 'playing',
    isReady: (record.host?.userId === userId && isReadyToStart(record)) || undefined,
    isExpected: members.find((member) => member.userId === userId)?.isExpected,
    since: shown?.since,
    round: turns[0]?.round,
    seats,
    players: members
      .filter((member) => member.userId !== userId && !member.isExpected)
      .map(({ userId: otherId, username, color, control }) => ({
        username,
        color,
        ...(control !== 'person' && { bot: true }),
        ...(turns.some((turn) => turn.userId === otherId) && { awaited: true }),
      })),
  };
}

const LAST = Number.MAX_SAFE_INTEGER;

/** My turn first. Then a live table, where people are waiting now; then by the time left or waited. */
function byUrgency(a: MyTable, b: MyTable): number {
  const before = (test: (table: MyTable) => boolean | undefined): number =>
    Number(!!test(b)) - Number(!!test(a));
  return (
    before(({ myTurn }) => myTurn) ||
    before(({ isReady, isExpected }) => isReady || isExpected) ||
    before(({ pace }) => pace === 'live') ||
    (a.deadline ?? LAST) - (b.deadline ?? LAST) ||
    (a.since ?? LAST) - (b.since ?? LAST)
  );
}

export function myTables(
  { store, host, clock }: { store: Store; host: TableHost; clock: Clock },
  userId: string,
): MyTables {
  const tables = [...store.tables.activeOf(userId), ...store.tables.expecting(userId)].flatMap(
    (record) => {
      const turns = host.turnsAt(record);
      return turns ? [entryOf(host, record, turns, userId)] : [];
    },
  );
  return { tables: tables.sort(byUrgency), now: clock.now() };
}
