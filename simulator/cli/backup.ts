import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { databaseFile, databaseName, readSettings, type SettingFlags } from '../settings';
import { copyDatabase } from '../store/backups';
import { messageOf, UserError } from '../UserError';
import { addSettingFlags, DATABASE_SETTINGS } from './settingFlags';

function backup(target: string, flags: SettingFlags): void {
  const settings = readSettings(flags, process.env);
  const [source, name] = [databaseFile(settings), databaseName(settings)];
  if (!existsSync(source)) throw new UserError(`there is no database at ${name}`);
  if (existsSync(target)) throw new UserError(`${target} already exists`);
  try {
    copyDatabase(source, target);
  } catch (error) {
    throw new UserError(`cannot copy ${source} to ${target}: ${messageOf(error)}`, {
      cause: error,
    });
  }
  console.log(`Copied ${name} to ${target}`);
}

export function backupCommand(program: Command): void {
  addSettingFlags(program.command('backup'), DATABASE_SETTINGS)
    .description('copy the database, even while the server runs')
    .argument('<file>', 'the copy; it must not exist yet')
    .action(backup);
}
