import { Command } from 'commander';
import { description, version } from '../../package.json';
import { OWN_GAMES } from '../games/registry';
import type { SimulatorOptions } from '../simulator';
import { UserError } from '../UserError';
import { arenaCommand } from './arena';
import { backupCommand } from './backup';
import { cutCommand } from './cut';
import { huntCommand } from './hunt';
import { newCommand } from './new';
import { recordCommand } from './record';
import { samplesCommand } from './samples';
import { serveCommand } from './serve';
import { tuneCommand } from './tune';
import { tuneBotsCommand } from './tuneBots';
import { userCommand } from './user';

export async function runCli(options: SimulatorOptions = {}): Promise<void> {
  const { games = OWN_GAMES } = options;
  const program = new Command('tablee').description(description).version(version);
  serveCommand(program, options);
  recordCommand(program, games);
  cutCommand(program);
  samplesCommand(program);
  arenaCommand(program, games);
  tuneBotsCommand(program, games);
  tuneCommand(program);
  userCommand(program, games);
  backupCommand(program);
  huntCommand(program);
  newCommand(program);
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`tablee: ${error.message}`);
    process.exitCode = 1;
  }
}
