import { memberAmong } from '../engine/members';
import type { Notice } from '../store/notices';
import type { TableRecord } from '../store/tables';
import { isReadyToStart } from '../tables/hosting';
import type { TableHost } from '../tables/TableHost';

/** A notice, with its table as it stands now. */
export interface News extends Notice {
  record: TableRecord;
  leftMs?: number;
}

/** Undefined once the notice would be wrong: the turn was played or taken back, or the seat left. */
export function newsOf(host: TableHost, notice: Notice): News | undefined {
  const { tableId, userId, reason, turn } = notice;
  const record = host.recordOf(tableId);
  if (!record || !memberAmong(record.members, userId)) return undefined;
  const news = { ...notice, record };
  if (reason === 'over') return news;
  if (reason === 'full')
    return isReadyToStart(record) && record.host?.userId === userId ? news : undefined;
  if (record.status !== 'playing') return undefined;
  const awaited = host.turnsAt(record)?.find((seat) => seat.userId === userId);
  if (awaited?.movesMade !== turn) return undefined;
  if (awaited.due === null) return news;
  return { ...news, leftMs: Math.max(0, awaited.due - host.scheduler.uptime) };
}
