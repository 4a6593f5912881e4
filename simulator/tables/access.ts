import { refuseAtTable } from '../../src/catalogue/table/phrases';
import type { User } from '../../src/protocol/rest';
import type { TableRecord } from '../store/tables';

export const REMOVED = refuseAtTable('Removed', 'refused.removed');

/** Whether the user opened the table, has or had a seat at it, or holds its invitation. */
export function isInsider(record: TableRecord, { _id }: User, invite?: string): boolean {
  if (record.host?.userId === _id || record.members.some(({ userId }) => userId === _id))
    return true;
  return invite !== undefined && invite === record.invite && invite !== record.removed?.[_id];
}

/** The one test for every route and event that shows a table. Who fails it is told there is none. */
export function mayEnter(record: TableRecord, user: User, invite?: string): boolean {
  if (!user.canPlay7wonders)
    return record.members.some(({ userId, guest }) => userId === user._id && guest);
  return !record.private || isInsider(record, user, invite);
}

/** Whether the host has sent this user away, and they have not been invited again since. */
export function isShutOut(record: TableRecord, user: User, invite?: string): boolean {
  return record.removed?.[user._id] !== undefined && !isInsider(record, user, invite);
}
