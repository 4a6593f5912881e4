import { setImmediate as nextTurn } from 'node:timers/promises';
import { createRecorder, type Recording } from '../../src/protocol/recording';
import { viewWithResults } from '../engine/match';
import { ORDER } from '../engine/ordering';
import type { Rules } from '../engine/rules';
import { UNDO } from '../engine/undo';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import { atTable, setUpOf } from '../tables/tableView';

/** Lets other tables move while a long game is being read. */
const MOVES_PER_TURN = 10;
const MOST_MISSED_MOVES = 200;
const PUBLIC = { userId: '', username: 'Smart TV' };

/** A stored game as one seat, or with null the public, saw it from a move on. None is played or scored again. */
export async function recordStoredGame(
  store: Store,
  table: TableRecord,
  rules: Rules,
  seat: number | null,
  from = 0,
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
  for (const { match, move } of store.matches.history(table.id, rules, from)) {
    // An order changes no view, and an empty step would tell the others of it.
    if (move?.action.class === ORDER.class && recording.steps.length > 0) continue;
    // An undo answers no offer, so a replay must not wait for it.
    const isAnswer = move?.seat === seat && move.action.class !== UNDO.class;
    const sent = isAnswer ? { viewer: 0, action: move.action } : undefined;
    const isOver = table.status === 'finished' && match.moves === last;
    const state = atTable(viewWithResults(rules, match, seat, isOver ? ranking : undefined), table);
    add([{ ...state, table: info }], sent);
    if (match.moves % MOVES_PER_TURN === 0) await nextTurn();
  }
  return recording;
}

/** What a seat has seen since its player's last move, which is the first step. */
export async function recordMissedMoves(
  store: Store,
  table: TableRecord,
  rules: Rules,
  seat: number,
): Promise<Recording> {
  const earliest = store.matches.lastNumber(table.id) - MOST_MISSED_MOVES;
  const from = Math.max(store.matches.lastNumberBy(table.id, seat), earliest);
  const recording = await recordStoredGame(store, table, rules, seat, from);
  const steps = recording.steps.filter(({ received }) => received[0]);
  return { ...recording, steps: steps.map(({ received }) => ({ received })) };
}
