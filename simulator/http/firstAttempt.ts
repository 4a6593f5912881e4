import { setTimeout as sleep } from 'node:timers/promises';
import type { MailQueue } from '../mail/MailQueue';
import type { OwedMail } from '../store/mails';
import { ApiError } from './errors';

/** Long enough to learn that the mail server is down, and too short to keep anyone waiting. */
const FIRST_ATTEMPT_MS = 500;

/** How many links one account may have mailed. */
export const MAIL_RATE = { burst: 4, everyMs: 15 * 60_000 };

export const MAIL_UNAVAILABLE = new ApiError(
  424,
  'MailUnavailable',
  'Mail is unavailable on this server.',
);

/** Sends a mail, and says whether it failed at once. */
export async function failsAtOnce(queue: MailQueue, mail: OwedMail): Promise<boolean> {
  return (await Promise.race([queue.send(mail), sleep(FIRST_ATTEMPT_MS)])) === 'failed';
}
