import { createTransport, type SendMailOptions } from 'nodemailer';
import { DEFAULT_STUDIO_NAME } from '../../src/catalogue/studioName';
import type { Mail, SentMail } from '../../src/protocol/rest';
import type { Settings } from '../settings';

const OUTBOX_LENGTH = 50;

export interface Mailer {
  send: (mail: Mail) => Promise<void>;
  /** Demo mode's mails, newest first. */
  outbox?: SentMail[];
}

/** RFC 8058's one click. The address is not folded, which some mail services cannot read. */
const unsubscribeHeaders = (address: string) =>
  ({
    'List-Unsubscribe': { prepared: true, value: `<${new URL(address).href}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    'Auto-Submitted': 'auto-generated',
  }) as const;

function smtpMailer(smtpUrl: string, from: SendMailOptions['from']): Mailer {
  const transport = createTransport(smtpUrl);
  return {
    async send({ to, subject, text, unsubscribe }) {
      const headers = unsubscribe === undefined ? {} : unsubscribeHeaders(unsubscribe);
      await transport.sendMail({ from, to: { name: '', address: to }, subject, text, headers });
    },
  };
}

function outboxMailer(): Mailer {
  const outbox: SentMail[] = [];
  return {
    outbox,
    async send(mail) {
      outbox.unshift({ ...mail, sentAt: new Date().toISOString() });
      outbox.splice(OUTBOX_LENGTH);
    },
  };
}

/** Undefined in hosted mode without a mail server: a link must then go nowhere, not even to a log. */
export function createMailer(
  { smtpUrl, mailFrom, publicUrl, hosted }: Settings,
  name = DEFAULT_STUDIO_NAME,
): Mailer | undefined {
  if (!smtpUrl) return hosted ? undefined : outboxMailer();
  return smtpMailer(
    smtpUrl,
    mailFrom ?? {
      name,
      address: `no-reply@${publicUrl ? new URL(publicUrl).hostname : 'localhost'}`,
    },
  );
}
