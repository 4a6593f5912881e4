import type { Result } from '../../src/protocol/state';
import { type Match, matchResults, type Move } from '../engine/match';
import { memberAmong } from '../engine/members';
import { withLeaversLast } from '../engine/ranking';
import type { Rules } from '../engine/rules';
import { recordTable } from '../ladder/ladder';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import { withEvent } from './events';

interface LoadedGame {
  record: TableRecord;
  match: Match;
  results?: Result[];
  /** What could not be read. */
  damage?: Error;
}

/** When moves lie beyond the last one that can be read, play goes on from that one. */
export function loadGame(store: Store, rules: Rules, record: TableRecord): LoadedGame {
  const { id, status } = record;
  const match = store.matches.load(id, rules);
  if (!match) throw new Error('no snapshot of the game can be read');
  if (status === 'finished') return { record, match, results: store.results.rankingOf(id) };
  const last = store.matches.lastNumber(id);
  if (last <= match.moves) return { record, match };
  const rewound = { ...record, events: withEvent(record, match, { kind: 'rewound' }) };
  store.transaction(() => {
    store.matches.setAsideAfter(id, match.moves);
    store.tables.save(rewound);
  });
  const damage = new Error(
    `moves ${match.moves + 1} to ${last} cannot be read, and were set aside`,
  );
  return { record: rewound, match, damage };
}

interface MoveToStore {
  changes: Partial<TableRecord>;
  /** Gives the results of a game that the move ends, recorded with it so that they count once. */
  write: () => Result[] | undefined;
}

/** The rules run here, and not in `write`, where an exception would pass for a failure of the disk. */
export function prepareMove(
  store: Store,
  rules: Rules,
  record: TableRecord,
  { before, move, now }: { before: Match; move: Move; now: number },
): MoveToStore {
  const saveMove = (): undefined =>
    void store.matches.saveMove(record.id, before, move, now, rules);
  const scored = matchResults(rules, move.match);
  if (!scored) return { changes: {}, write: saveMove };
  const { game } = move.match;
  const results = withLeaversLast(scored, ({ userId }) => !memberAmong(record.members, userId));
  const statistics = game.players.map((_player, seat) => rules.statistics?.(game, seat));
  return {
    changes: { status: 'finished', endedAt: now },
    write() {
      saveMove();
      return recordTable(store, { ...record, endedAt: now }, results, statistics);
    },
  };
}
