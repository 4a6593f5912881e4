import { isPerson, type Member } from '../engine/members';
import type { PlayerIdentity } from '../engine/state';
import type { TableRecord } from '../store/tables';
import { type Presence, TELEVISION } from './Presence';
import { isSlow } from './tempo';

/** A host who has sent a link locks their phone, and friends open it in their own time. */
export const INVITATION_WAIT_MS = 24 * 3_600_000;
export const SLOW_TABLE_WAIT_MS = 14 * INVITATION_WAIT_MS;

const identityOf = ({ userId, username }: Member): PlayerIdentity => ({ userId, username });

function awaitsFriends(
  { private: isPrivate, isShared, createdAt }: TableRecord,
  now: number,
): boolean {
  return !!(isPrivate || isShared) && now - createdAt < INVITATION_WAIT_MS;
}

/** Whether every seat is taken at a table that has not started, and nobody is still expected. */
export function isReadyToStart({ status, members, seats }: TableRecord): boolean {
  return status === 'open' && members.filter(({ isExpected }) => !isExpected).length === seats;
}

/**
 * Before the start, someone who is here stands in for an absent host until the founder is back, and
 * a guest only while no account is here. With nobody, the table closes. Nobody is absent from a slow
 * table, which closes only when it has waited too long.
 */
export function afterAbsences(
  record: TableRecord,
  presence: Presence,
  now: number,
): Partial<TableRecord> {
  const { id, status, host, monitor } = record;
  if (status !== 'open' || !host) return {};
  if (isSlow(record))
    return now - record.createdAt < SLOW_TABLE_WAIT_MS ? {} : { status: 'abandoned' };
  const people = record.members.filter(isPerson);
  const isHostAbsent = presence.isAbsent(id, monitor ? TELEVISION : host.userId);
  if (isHostAbsent && people.every(({ userId }) => presence.isAbsent(id, userId)))
    return awaitsFriends(record, now) ? {} : { status: 'abandoned' };
  // At a television's table, any player may start already.
  if (monitor) return {};
  const here = people.filter(({ userId }) => presence.isHere(id, userId));
  const founder = here.find(({ userId }) => userId === record.founderId);
  if (founder) return founder.userId === host.userId ? {} : { host: identityOf(founder) };
  const account = here.find(({ guest }) => !guest);
  const isGuestHosting = people.some(({ userId, guest }) => userId === host.userId && guest);
  const heir = isHostAbsent ? (account ?? here[0]) : isGuestHosting ? account : undefined;
  return heir ? { host: identityOf(heir) } : {};
}

/** Before the start, a leaver frees their seat, and the table goes to whoever came next. */
export function afterLeaving(record: TableRecord, userId: string): Partial<TableRecord> {
  const members = record.members.filter((member) => member.userId !== userId);
  if (record.monitor) return { members };
  const next = members.find(isPerson);
  if (!next) return { members, status: 'abandoned' };
  return { members, host: record.host?.userId === userId ? identityOf(next) : record.host };
}
