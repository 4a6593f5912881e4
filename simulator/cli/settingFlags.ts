import type { Command } from 'commander';
import { environmentName, type SettingFlags } from '../settings';

const FLAGS = {
  port: ['--port <number>', 'port of the app and the simulator; 3000 by default'],
  host: ['--host <address>', 'address to listen on; 127.0.0.1 by default'],
  dataDir: ['--data-dir <folder>', 'folder of the database; ./data by default'],
  hosted: ['--hosted', 'no demo accounts, sample data or console, and a separate database'],
  lan: ['--lan', 'hosted mode for the home network, with a host’s account and a QR code'],
  publicUrl: ['--public-url <url>', 'address at which players reach the server'],
  trustProxy: ['--trust-proxy', 'take the client’s address from the proxy in front'],
  smtpUrl: ['--smtp-url <url>', 'mail server, as smtp://user:password@host:port'],
  botDelayMs: [
    '--bot-delay-ms <ms>',
    'pause before each bot move or replayed step; 700 by default',
  ],
  absenceMs: [
    '--absence-ms <ms>',
    'how long someone may be gone before they count as absent; 120000 by default',
  ],
  mailFrom: ['--mail-from <sender>', 'sender of mails; no-reply at the public host by default'],
  open: ['--open', 'give new accounts the right to play'],
  guests: ['--guests [on|off]', 'let invited people play with no account; on by default'],
  appConfig: [
    '--app-config <file>',
    'links, galleries and legal details; config.json in the data folder by default',
  ],
  hunt: ['--hunt <folder>', 'content of the puzzle hunt; the demo hunt by default, none if hosted'],
  logLevel: [
    '--log-level <level>',
    'debug, info, warn, error or silent; info when hosted, warn in demo mode and with --lan',
  ],
} satisfies Record<keyof SettingFlags, [string, string]>;

export const ALL_SETTINGS = Object.keys(FLAGS) as (keyof SettingFlags)[];
/** The settings that decide which database is used. */
export const DATABASE_SETTINGS: (keyof SettingFlags)[] = [
  'dataDir',
  'hosted',
  'lan',
  'host',
  'publicUrl',
];

export function addSettingFlags(command: Command, settings: (keyof SettingFlags)[]): Command {
  for (const setting of settings) {
    const [flag, help] = FLAGS[setting];
    command.option(flag, `${help} (${environmentName(setting)})`);
  }
  if (settings.includes('guests')) command.option('--no-guests', 'the same as --guests off');
  return command;
}
