import { join } from 'node:path';
import { awaitedSeats } from '../../simulator/engine/match';
import { UNDO } from '../../simulator/engine/undo';
import { RULES } from '../../simulator/games/registry';
import { sql } from '../../simulator/store/database';
import { Store } from '../../simulator/store/store';
import { isEqual } from '../../src/protocol/patch';

export interface Sent {
  gameId: string;
  event: 'action' | 'undo' | 'chat';
  message: { offerId?: string; undoId?: string; text?: string };
  /** How many times the server said so. */
  accepted: number;
}

const keyOf = ({ gameId, event, message }: Omit<Sent, 'accepted'>) =>
  [gameId, event, message.offerId ?? message.undoId ?? message.text].join(' ');

/** Reads one table move by move. Its one person is at seat 0. */
function readTable(store: Store, gameId: string) {
  const record = store.tables.find(gameId);
  const rows = store.db.all(
    sql.selectFrom('moves').selectAll().where('table_id', '=', gameId).orderBy('number'),
  );
  const requests = store.chats
    .latest(gameId, Number.MAX_SAFE_INTEGER)
    .map((message) => keyOf({ gameId, event: 'chat', message }));
  let last;
  for (const { match, move } of store.matches.history(gameId, RULES[record.gamekey])) {
    if (move && rows[match.moves - 1]?.by_bot === 0) {
      const undoId = String(last.turns[move.seat].movesMade);
      const isUndo = move.action.class === UNDO.class;
      requests.push(
        keyOf({
          gameId,
          event: isUndo ? 'undo' : 'action',
          message: isUndo ? { undoId } : move.action,
        }),
      );
    }
    last = match;
  }
  const overdue = rows.filter(({ seat, by_bot }) => seat === 0 && by_bot);
  const scores = store.db.all(sql.selectFrom('scores').selectAll().where('table_id', '=', gameId));
  const isOver = record.status === 'finished';
  const promises = {
    'every move can be read': last.moves === rows.length,
    'it is finished when its game is': isOver === !!RULES[record.gamekey].results(last.game),
    'it has scores once it is finished': scores.length === (isOver ? record.seats : 0),
    'its clocks are those of the seats awaited': isEqual(
      store.turns.of(gameId).map(({ seat, movesMade }) => [seat, movesMade]),
      awaitedSeats(last).map((seat) => [seat, last.turns[seat].movesMade]),
    ),
    'each deadline made one move':
      overdue.length === (record.events ?? []).filter(({ kind }) => kind === 'timeout').length,
    'no deadline fell early': overdue.every(
      (row) => row.answered_at - row.offered_at >= record.turnLimitMs,
    ),
  };
  return {
    gamekey: record.gamekey,
    requests,
    deadlines: overdue.length,
    botMoves: rows.filter(({ seat }) => seat !== 0).length,
    isOver,
    broken: Object.entries(promises).flatMap(([promise, isKept]) =>
      isKept ? [] : [`${record.gamekey} ${gameId}: not true that ${promise}`],
    ),
  };
}

/** For each game, what was played and what became of it. `damage` is whatever else is wrong. */
export function auditAfterCrashes(dataDir: string, sent: Sent[], log: string) {
  const store = new Store(join(dataDir, 'demo.db'));
  const gameIds = store.db.all(sql.selectFrom('snapshots').select('table_id').distinct());
  const tables = gameIds.map(({ table_id: id }) => ({ id, ...readTable(store, id) }));
  const [{ verdict }] = store.db.all({
    compile: () => ({
      sql: 'SELECT integrity_check AS verdict FROM pragma_integrity_check',
      parameters: [],
    }),
  });
  store.close();

  const games = Object.keys(RULES).map((gamekey) => {
    const own = tables.filter((table) => table.gamekey === gamekey);
    const total = (count) => own.reduce((sum, table) => sum + Number(count(table)), 0);
    const stored = own.flatMap(({ requests }) => requests);
    const asked = sent.filter(({ gameId }) => own.some(({ id }) => id === gameId));
    const accepted = asked.flatMap((request) => Array(request.accepted).fill(request));
    const count = (event: string) => accepted.filter((request) => request.event === event).length;
    const repeats = (keys: string[]) => keys.length - new Set(keys).size;
    const askedKeys = new Set(asked.map(keyOf));
    return {
      gamekey,
      moves: count('action'),
      undos: count('undo'),
      chats: count('chat'),
      deadlines: total((table) => table.deadlines),
      botMoves: total((table) => table.botMoves),
      finished: total((table) => table.isOver),
      lost: accepted.filter((request) => !stored.includes(keyOf(request))).length,
      // A copy played at a later turn is stored under a key that nobody asked for.
      playedTwice:
        repeats(stored) +
        repeats(accepted.map(keyOf)) +
        stored.filter((key) => !askedKeys.has(key)).length,
    };
  });
  const damage = [
    ...tables.flatMap(({ broken }) => broken),
    ...sent.flatMap(({ gameId }) =>
      tables.some(({ id }) => id === gameId) ? [] : [`${gameId} is gone`],
    ),
    ...(verdict === 'ok' ? [] : [verdict]),
    ...log.split('\n').filter(Boolean),
  ];
  return { games, damage };
}
