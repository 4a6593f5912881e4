import type { Command } from 'commander';
import { GAMES } from '../../src/catalogue/games';
import { measureTuning } from '../tuning/heliopolis';
import { countBetween } from './countBetween';

const MOST_GAMES = 100_000;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function tune(flags: { games: string; seats: string }): void {
  const { minSeats, maxSeats } = GAMES.heliopolis;
  const games = countBetween('--games', flags.games, 1, MOST_GAMES);
  const seats = countBetween('--seats', flags.seats, minSeats, maxSeats);
  const { turns, winsBySeat, winsByStrategy, pointsByStrategy } = measureTuning(games, seats);
  console.log(`Turns a player: ${turns.least} to ${turns.most}, mean ${turns.mean.toFixed(1)}`);
  console.log(`Wins by seat: ${winsBySeat.map(percent).join(', ')}`);
  for (const [strategy, share] of Object.entries(winsByStrategy)) {
    const points = Object.entries(pointsByStrategy[strategy] ?? {}).map(
      ([label, value]) => `${label} ${value.toFixed(1)}`,
    );
    console.log(`${strategy} wins ${percent(share)}; mean points: ${points.join(', ')}`);
  }
}

export function tuneCommand(program: Command): void {
  program
    .command('tune-heliopolis')
    .description('play seeded games of Heliopolis between its bots, and print how even they are')
    .option('--games <number>', 'how many games', '1000')
    .option('--seats <number>', 'number of players', '4')
    .action(tune);
}
