import type { Command } from 'commander';
import { GAMES } from '../../src/catalogue/games';
import { findRules, RULES } from '../games/registry';
import { recordBotGame } from '../recordings/botGame';
import { writeRecording } from '../recordings/files';
import { UserError } from '../UserError';
import { countBetween } from './countBetween';

interface Flags {
  seats?: string;
  viewers?: string;
  seed: string;
  out?: string;
}

function record(gamekey: string, { seed, out, ...flags }: Flags): void {
  const rules = findRules(gamekey);
  if (!rules) throw new UserError(`"${gamekey}" is not one of ${Object.keys(RULES).join(', ')}`);
  const { minSeats, maxSeats } = GAMES[rules.key];
  const seats = countBetween('--seats', flags.seats, minSeats, maxSeats);
  const viewers = countBetween('--viewers', flags.viewers, 1, seats);
  const recording = recordBotGame(rules, { seats, seed, viewers });
  const file = out ?? `${gamekey}-${seats}p-${encodeURIComponent(seed)}.json.gz`;
  writeRecording(file, recording);
  console.log(`Wrote ${file}: ${recording.steps.length} steps`);
}

export function recordCommand(program: Command): void {
  program
    .command('record')
    .description('play a seeded game between bots, and write its recording')
    .argument('<gamekey>', Object.keys(RULES).join(', '))
    .option('--seats <number>', 'number of players; the most the game takes by default')
    .option('--viewers <number>', 'how many seats to record, from the first; all by default')
    .option('--seed <text>', 'the same seed plays the same game', '1')
    .option('--out <file>', 'where to write; <gamekey>-<seats>p-<seed>.json.gz by default')
    .action(record);
}
