import { setImmediate as nextTurn } from 'node:timers/promises';
import { createRecorder, type Recording } from '../../src/protocol/recording';
import { viewWithResults } from '../engine/match';
import type { Rules } from '../engine/rules';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import { atTable, setUpOf } from '../tables/tableView';

/** Lets other tables move while a long game is being read. */
const MOVES_PER_TURN = 10;
const PUBLIC = { userId: '', username: 'Smart TV' };

/** A stored game as one seat, or with null the public, saw it. No move is played or scored again. */
export async function recordStoredGame(
  store: Store,
  table: TableRecord,
  rules: Rules,
  seat: number | null,
): Promise<Recording> {
  const { userId, username } = (seat !== null && table.members[seat]) || PUBLIC;
  const info = { gameId: table.id, seats: table.seats, ...setUpOf(table) };
  const last = store.matches.lastNumber(table.id);
  const ranking = store.results.rankingOf(table.id);
  const { recording, add } = createRecorder({
    gamekey: table.gamekey,
    source: { kind: 'table' },
    viewers: [{ userId, username }],
  });
  for (const { match, move } of store.matches.history(table.id, rules)) {
    const sent = move?.seat === seat ? { viewer: 0, action: move.action } : undefined;
    const isOver = match.moves === last;
    const state = atTable(viewWithResults(rules, match, seat, isOver ? ranking : undefined), table);
    add([{ ...state, table: info }], sent);
    if (match.moves % MOVES_PER_TURN === 0) await nextTurn();
  }
  return recording;
}
