import { unescape } from 'node:querystring';
import type { Settings } from '../settings';

const HIDDEN = '[hidden]';

const ADDRESS = /\b(?:https?|wss?|smtps?):\/\/[^\s<>"]+/gi;
const EMAIL = /[^\s<>"@]{1,64}@[^\s<>"@]+/g;
/** A move that the rules refused, or the piece of a stored game that `JSON.parse` quotes. */
const GAME_DATA = /\{.*\}|".*"(?=(?:\.\.\.)? is not valid JSON)/gs;

function withoutPath(address: string): string {
  if (!URL.canParse(address)) return HIDDEN;
  const { protocol, host } = new URL(address);
  return `${protocol}//${host}/${HIDDEN}`;
}

/** The password as it is typed and as AUTH PLAIN and AUTH LOGIN send it, since a server may quote it. */
function smtpSecrets(smtpUrl: string | undefined): string[] {
  const url = smtpUrl === undefined ? undefined : new URL(smtpUrl);
  if (!url?.password) return [];
  const [user, password] = [unescape(url.username), unescape(url.password)];
  const sent = [`\0${user}\0${password}`, password].map((text) =>
    Buffer.from(text).toString('base64'),
  );
  return [...sent, url.password, password];
}

/** Takes out of an error's message what a mail server, a library or a game's rules may have quoted. */
export function censorFor({ smtpUrl, hosted }: Settings): (text: string) => string {
  const secrets = smtpSecrets(smtpUrl);
  return (text) => {
    const censored = secrets
      .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
      .replace(ADDRESS, withoutPath)
      .replace(EMAIL, HIDDEN);
    // In demo mode, the reader is writing those rules.
    return hosted ? censored.replace(GAME_DATA, HIDDEN) : censored;
  };
}
