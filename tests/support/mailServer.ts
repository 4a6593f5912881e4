import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

export const failure = (responseCode: number) =>
  Object.assign(new Error('Not now'), { responseCode });

/** A mail server that gives each mail to `judge`, and keeps those for which it resolves to nothing. */
export async function mailServer(judge: (attempt: number, mail) => unknown, options = {}) {
  const server = { attempts: 0, links: [], mails: [], smtpUrl: '' };
  const smtp = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    onAuth: ({ username }, _session, done) => done(null, { user: username }),
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    ...options,
    async onData(stream, _session, done) {
      const mail = await simpleParser(stream);
      const error = await judge(server.attempts++, mail);
      if (!error) {
        server.mails.push(mail);
        server.links.push(Object.fromEntries(new URL(/http\S+/.exec(mail.text)[0]).searchParams));
      }
      done(error);
    },
  });
  // A client that refuses the certificate hangs up, which the server calls an error.
  smtp.on('error', () => undefined);
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((closed) => smtp.close(closed)));
  server.smtpUrl = `smtp://127.0.0.1:${smtp.server.address().port}`;
  return server;
}
