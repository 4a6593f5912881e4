import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { messageOf, UserError } from '../UserError';
import { Database } from './database';
import { migrate, MIGRATIONS } from './migrations';

export interface Migrated {
  from: number;
  to: number;
  backup: string;
}

/** A consistent copy, even while `source` is written to. Half a copy never bears the name `target`. */
export function copyDatabase(source: string, target: string): void {
  const partial = `${target}.partial`;
  mkdirSync(dirname(target), { recursive: true });
  // The copy holds password hashes. This also empties what a killed process left.
  writeFileSync(partial, '', { mode: 0o600 });
  try {
    const db = new Database(source);
    try {
      db.runText('VACUUM INTO ?', [partial]);
    } finally {
      db.close();
    }
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** `backups/hosted-v5.db`, or `hosted-v5-2.db` when that version is migrated again. */
function freeBackupName(file: string, version: number): string {
  const { dir, name, ext } = parse(file);
  for (let copy = 1; ; copy++) {
    const target = join(dir, 'backups', `${name}-v${version}${copy > 1 ? `-${copy}` : ''}${ext}`);
    if (!existsSync(target)) return target;
  }
}

function backUp(file: string, version: number): string {
  const target = freeBackupName(file, version);
  try {
    copyDatabase(file, target);
    return target;
  } catch (error) {
    throw new UserError(
      `it must be migrated, and its backup ${target} cannot be written (${messageOf(error)}). Nothing was changed: free some space or let that folder be written to, then try again`,
      { cause: error },
    );
  }
}

/** Brings `db`, which is open on `file`, up to date. Undefined when it was, or was empty. */
export function migrateWithBackup(db: Database, file: string): Migrated | undefined {
  const to = MIGRATIONS.length;
  // Without a write, so that another program's lock does not stop the start.
  if (db.version === to) return undefined;
  // One lock covers both, so that no write falls between the copy and the migration.
  return db.transaction(() => {
    const from = db.version;
    const migrated = from > 0 && from < to ? { from, to, backup: backUp(file, from) } : undefined;
    migrate(db);
    return migrated;
  });
}
