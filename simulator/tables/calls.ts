import type { TableRecord } from '../store/tables';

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
