import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { databaseFile, readSettings, type SettingFlags } from '../settings';
import { Database } from '../store/database';
import { messageOf, UserError } from '../UserError';
import { addSettingFlags, DATABASE_SETTINGS } from './settingFlags';

function backup(target: string, flags: SettingFlags): void {
  const source = databaseFile(readSettings(flags, process.env));
  if (!existsSync(source)) throw new UserError(`there is no database at ${source}`);
  if (existsSync(target)) throw new UserError(`${target} already exists`);
  try {
    mkdirSync(dirname(target), { recursive: true });
    // The copy holds password hashes.
    process.umask(0o077);
    const db = new Database(source);
    db.runText('VACUUM INTO ?', [target]);
    db.close();
  } catch (error) {
    throw new UserError(`cannot copy ${source} to ${target}: ${messageOf(error)}`, {
      cause: error,
    });
  }
  console.log(`Copied ${source} to ${target}`);
}

export function backupCommand(program: Command): void {
  addSettingFlags(program.command('backup'), DATABASE_SETTINGS)
    .description('copy the database, even while the server runs')
    .argument('<file>', 'the copy; it must not exist yet')
    .action(backup);
}
