import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { isRefusal } from '../../src/protocol/outcome';
import type { User } from '../../src/protocol/rest';
import { issueLink } from '../accounts/links';
import { addAccount } from '../accounts/newAccount';
import { removeAccount } from '../accounts/removal';
import { type Games } from '../engine/rules';
import { publicAddress } from '../publicAddress';
import {
  databaseFile,
  databaseName,
  environmentName,
  isLoopback,
  readSettings,
  type SettingFlags,
} from '../settings';
import { StorageError } from '../store/database';
import { Store } from '../store/store';
import { newToken } from '../store/tokens';
import { messageOf, UserError } from '../UserError';
import { addSettingFlags, DATABASE_SETTINGS } from './settingFlags';

const GENERATED_PASSWORD_LENGTH = 16;

async function withStore(
  flags: SettingFlags,
  work: (store: Store, name: string) => Promise<void> | void,
): Promise<void> {
  const settings = readSettings(flags, process.env);
  const store = new Store(databaseFile(settings));
  if (store.migrated)
    console.error(`The database was migrated, after a backup to ${store.migrated.backup}`);
  try {
    await work(store, databaseName(settings));
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new UserError(`cannot write to ${databaseName(settings)}: ${error.message}`, {
      cause: error,
    });
  } finally {
    store.close();
  }
}

function withUser(
  login: string,
  flags: SettingFlags,
  work: (user: User, store: Store, name: string) => void,
): Promise<void> {
  const settings = readSettings(flags, process.env);
  // Opening a mistyped folder would create a database in it.
  if (!existsSync(databaseFile(settings)))
    throw new UserError(`there is no database at ${databaseName(settings)}`);
  return withStore(flags, (store, name) => {
    const user = store.users.byLogin(login);
    if (!user) throw new UserError(`there is no account named ${login} in ${name}`);
    work(user, store, name);
  });
}

interface AddFlags extends SettingFlags {
  admin?: boolean;
  play?: boolean;
  passwordStdin?: boolean;
}

async function add(
  username: string,
  email: string,
  { admin, play, passwordStdin, ...flags }: AddFlags,
): Promise<void> {
  const password = passwordStdin
    ? (await text(process.stdin)).replace(/\r?\n$/, '')
    : newToken().slice(0, GENERATED_PASSWORD_LENGTH);
  if (password.trim() === '') throw new UserError('the password on standard input is empty');
  await withStore(flags, async (store, name) => {
    const rights = { admin, canPlay7wonders: admin || play, verifiedEmail: true };
    const user = await addAccount(
      store,
      { username, email, password, ...rights },
      (added) => added,
    );
    if (isRefusal(user)) throw new UserError(user.message);
    console.log(`Added ${admin ? 'the admin ' : ''}${user.username} to ${name}`);
    if (!passwordStdin) console.log(`Password: ${password}`);
  });
}

/** The address that this command was given, else the one at which the server last ran. */
function linkAddress(flags: SettingFlags, store: Store): string {
  const settings = readSettings(flags, process.env);
  const isGiven = (name: 'host' | 'port'): boolean =>
    !!(flags[name] ?? process.env[environmentName(name)]);
  if (settings.publicUrl || isGiven('host') || !store.publicUrl) return publicAddress(settings);
  const address = new URL(store.publicUrl);
  // Behind a proxy, the server's own port is not the players'.
  if (isGiven('port') && address.port) address.port = String(settings.port);
  return address.href.replace(/\/$/, '');
}

function reset(login: string, flags: SettingFlags): Promise<void> {
  return withUser(login, flags, (user, store, name) => {
    const address = linkAddress(flags, store);
    const link = issueLink(store, address, user, 'reset');
    console.log(`Found ${user.username} in ${name}`);
    console.log(`Give this link to ${user.username}. It works once, within an hour:\n${link}`);
    if (readSettings(flags, process.env).hosted && isLoopback(new URL(address).hostname))
      console.log('This address only opens on this computer. Give the players’ with --public-url.');
  });
}

type RemoveFlags = SettingFlags & { yes?: boolean };

function remove(games: Games, login: string, { yes, ...flags }: RemoveFlags): Promise<void> {
  return withUser(login, flags, (user, store, name) => {
    const who = `${user.username} <${user.email}>`;
    if (!yes) throw new UserError(`add --yes to remove ${who} for good from ${name}`);
    if (!store.claim()) throw new UserError(`stop the server first: it is using ${name}`);
    try {
      removeAccount(store, user, games);
      console.log(`Removed ${who} from ${name}`);
      store.scrub();
    } catch (error) {
      throw new UserError(`cannot rewrite ${name}: ${messageOf(error)}`, { cause: error });
    }
  });
}

export function userCommand(program: Command, games: Games): void {
  const user = program.command('user').description('manage accounts');
  addSettingFlags(user.command('add'), DATABASE_SETTINGS)
    .description('add an account, and print its new password')
    .argument('<username>')
    .argument('<email>')
    .option('--admin', 'may manage users, and play')
    .option('--play', 'may play')
    .option('--password-stdin', 'read the password from standard input')
    .action(add);
  addSettingFlags(user.command('reset'), [...DATABASE_SETTINGS, 'port'])
    .description('print a link with which a user chooses a new password')
    .argument('<username-or-email>')
    .action(reset);
  addSettingFlags(user.command('remove'), DATABASE_SETTINGS)
    .description('erase an account, while the server is stopped')
    .argument('<username-or-email>')
    .option('--yes', 'confirm; it cannot be undone')
    .action((login: string, flags: RemoveFlags) => remove(games, login, flags));
}
