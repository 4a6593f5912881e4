import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { range } from '../../src/catalogue/lists';
import { playSample, type Samples, SAMPLES_FILE, SAMPLES_VERSION } from '../demo/samples';

const GAME_COUNT = 24;

function writeSamples(): void {
  const samples: Samples = { version: SAMPLES_VERSION, games: range(GAME_COUNT).map(playSample) };
  writeFileSync(SAMPLES_FILE, `${JSON.stringify(samples)}\n`);
  console.log(`Wrote ${SAMPLES_FILE}: ${GAME_COUNT} games`);
}

export function samplesCommand(program: Command): void {
  program
    .command('samples')
    .description('play the bot games behind demo mode’s ladder, statistics and history')
    .action(writeSamples);
}
