import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { UserError } from './UserError';

const wholeNumber = (max: number): v.GenericSchema<string, number> => {
  const message = `a whole number from 0 to ${max}`;
  return v.pipe(v.string(), v.digits(message), v.transform(Number), v.maxValue(max, message));
};

const address = (...protocols: string[]): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check(
      (text) => URL.canParse(text) && protocols.includes(new URL(text).protocol),
      `an address that starts with ${protocols.map((protocol) => `${protocol}//`).join(' or ')}`,
    ),
  );

/** An unencoded `/`, `?` or `#` ends the host early, where a password of digits passes for a port. */
function cutsPassword(text: string): boolean {
  if (!/^smtps?:\/\/.*@/i.test(text)) return false;
  const url = URL.canParse(text) && new URL(text);
  return !url || (url.pathname + url.hash).includes('@');
}

const smtpAddress = v.pipe(
  v.string(),
  v.check(
    (text) => !cutsPassword(text),
    'a valid address, with any special character of its password percent-encoded',
  ),
  address('smtp:', 'smtps:'),
);

const YES = ['1', 'true', 'yes', 'on'];
const NO = ['0', 'false', 'no', 'off'];
const toggle = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.picklist([...YES, ...NO], 'true or false'),
  v.transform((word) => YES.includes(word)),
);

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export const DEFAULT_DATA_DIR = 'data';

const settingsSchema = v.object({
  port: v.optional(wholeNumber(65_535), '3000'),
  host: v.optional(v.string(), '127.0.0.1'),
  dataDir: v.optional(v.string(), DEFAULT_DATA_DIR),
  hosted: v.optional(toggle, 'false'),
  lan: v.optional(toggle, 'false'),
  publicUrl: v.optional(address('http:', 'https:')),
  trustProxy: v.optional(toggle, 'false'),
  smtpUrl: v.optional(smtpAddress),
  mailFrom: v.optional(v.string()),
  open: v.optional(toggle, 'false'),
  guests: v.optional(toggle, 'true'),
  appConfig: v.optional(v.string()),
  hunt: v.optional(v.string()),
  botDelayMs: v.optional(wholeNumber(60_000), '700'),
  absenceMs: v.optional(wholeNumber(7 * 24 * 3_600_000), '120000'),
  logLevel: v.optional(
    v.pipe(v.string(), v.toLowerCase(), v.picklist(LOG_LEVELS, `one of ${LOG_LEVELS.join(', ')}`)),
  ),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type SettingFlags = Partial<Record<keyof Settings, string | number | boolean>>;

export function environmentName(setting: string): string {
  return setting.replace(/[A-Z]/g, '_$&').toUpperCase();
}

export function isLoopback(hostname: string): boolean {
  const name = hostname.replace(/^\[|\]$/g, '').toLowerCase();
  return name === 'localhost' || name === '::1' || (isIP(name) === 4 && name.startsWith('127.'));
}

/** What `lan` changes, unless these settings are given too. */
const LAN_DEFAULTS = { host: '0.0.0.0', open: 'true' };

/** A flag wins over the environment. Anything that reaches beyond loopback means hosted mode. */
export function readSettings(flags: SettingFlags, env: NodeJS.ProcessEnv): Settings {
  const given = Object.keys(settingsSchema.entries).flatMap((setting) => {
    const value = String(
      flags[setting as keyof Settings] ?? env[environmentName(setting)] ?? '',
    ).trim();
    return value === '' ? [] : [[setting, value]];
  });
  const values: Record<string, string> = Object.fromEntries(given);
  const isLan = v.safeParse(toggle, values.lan).output === true;
  const parsed = v.safeParse(settingsSchema, { ...(isLan && LAN_DEFAULTS), ...values });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new UserError(`${environmentName(v.getDotPath(issue) ?? '')} must be ${issue.message}`);
  }
  const { hosted, host, publicUrl } = parsed.output;
  const isPublic = !isLoopback(host) || (!!publicUrl && !isLoopback(new URL(publicUrl).hostname));
  return { ...parsed.output, hosted: hosted || isLan || isPublic };
}

/** For settings given in code, where no parser of flags has refused a misspelt one. */
export function assertKnownSettings(given: object): void {
  const known = Object.keys(settingsSchema.entries);
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown) throw new UserError(`"${unknown}" is not a setting. They are ${known.join(', ')}`);
}

export function databaseFile({ dataDir, hosted }: Settings): string {
  return join(dataDir, hosted ? 'hosted.db' : 'demo.db');
}

/** For messages. A forgotten `--hosted`, or the wrong folder, must show. */
export function databaseName(settings: Settings): string {
  const file = resolve(databaseFile(settings));
  return settings.hosted ? file : `${file} (demo mode; --hosted chooses hosted.db)`;
}
