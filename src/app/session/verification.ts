import type { User } from '../../protocol/rest';

export const REMINDER_INTERVAL_MS = 86_400_000;

/** Whether to remind the user of their address: not when a mail left in the last 24 hours. */
export function needsReminder(
  { email, verifiedEmail, lastVerifyEmail }: User,
  now: number,
): boolean {
  const isRecent = now - new Date(lastVerifyEmail ?? 0).getTime() < REMINDER_INTERVAL_MS;
  return !!email && !verifiedEmail && !isRecent;
}
