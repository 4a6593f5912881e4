import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { isRefusal } from '../../src/protocol/outcome';
import { issueLink } from '../accounts/links';
import { addAccount } from '../accounts/newAccount';
import { publicAddress } from '../publicAddress';
import { databaseFile, readSettings, type SettingFlags } from '../settings';
import { Store } from '../store/store';
import { newToken } from '../store/tokens';
import { UserError } from '../UserError';
import { addSettingFlags, DATABASE_SETTINGS } from './settingFlags';

const GENERATED_PASSWORD_LENGTH = 16;

async function withStore(
  flags: SettingFlags,
  work: (store: Store, file: string) => Promise<void> | void,
): Promise<void> {
  const file = databaseFile(readSettings(flags, process.env));
  const store = new Store(file);
  try {
    await work(store, file);
  } finally {
    store.close();
  }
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
  await withStore(flags, async (store, file) => {
    const rights = { admin, canPlay7wonders: admin || play, verifiedEmail: true };
    const user = await addAccount(store, { username, email, password, ...rights });
    if (isRefusal(user)) throw new UserError(user.message);
    console.log(`Added ${admin ? 'the admin ' : ''}${user.username} to ${file}`);
    if (!passwordStdin) console.log(`Password: ${password}`);
  });
}

function reset(login: string, flags: SettingFlags): Promise<void> {
  return withStore(flags, (store, file) => {
    const user = store.users.byLogin(login);
    if (!user) throw new UserError(`${file} has no account named ${login}`);
    const link = issueLink(store, publicAddress(readSettings(flags, process.env)), user, 'reset');
    console.log(`Give this link to ${user.username}. It works once, within an hour:\n${link}`);
  });
}

export function userCommand(program: Command): void {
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
}
