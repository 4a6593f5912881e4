import { isPerson } from '../engine/members';
import type { TableRecord } from '../store/tables';
import { isReadyToStart } from './hosting';
import { isSlow } from './tempo';

/** Something that a person at a table would want to be told, wherever they are. */
export interface Call {
  record: TableRecord;
  userId: string;
  /**
   * `turn`: they begin to be awaited. `hurry`: their time is running out. `full`: the slow table
   * that they host can start. `over`: their slow game has ended.
   */
  reason: 'turn' | 'hurry' | 'full' | 'over';
  /** How many moves their seat has made. A turn that another's undo takes away comes back with the same. */
  turn: number;
  deadline?: number;
}

/** What a change of a slow table's record tells those who are not there to see it. */
export function callsBetween(before: TableRecord, record: TableRecord): Call[] {
  if (!isSlow(record)) return [];
  if (record.host && isReadyToStart(record) && !isReadyToStart(before))
    return [{ record, userId: record.host.userId, reason: 'full', turn: 0 }];
  if (record.status !== 'finished' || before.status === 'finished') return [];
  return record.members
    .filter(isPerson)
    .map(({ userId }) => ({ record, userId, reason: 'over', turn: 0 }));
}
