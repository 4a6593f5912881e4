import type { Command } from 'commander';
import * as v from 'valibot';
import { GAMES } from '../../src/catalogue/games';
import { BOT_LEVELS, type BotLevel, botLevelSchema } from '../../src/protocol/bots';
import { type ArenaReport, runArena } from '../bots/arena';
import { type Games, type Rules } from '../engine/rules';
import { UserError } from '../UserError';
import { countBetween } from './countBetween';
import { keysOf, rulesNamed } from './gameArgument';
import { optionFlag, optionsFrom } from './optionFlags';

interface Flags {
  bots: string;
  games: string;
  seed: string;
  option?: string[];
  json?: boolean;
}

const MOST_GAMES = 100_000;

function levelsFrom(list: string): BotLevel[] {
  return list.split(',').map((typed) => {
    const level = typed.trim().toLowerCase();
    if (v.is(botLevelSchema, level)) return level;
    throw new UserError(`--bots takes ${BOT_LEVELS.join(', ')}, not "${typed.trim()}"`);
  });
}

function inWords({ games, rounds, bots }: ArenaReport): string {
  const lines = bots.map(
    ({ level, wins, meanScore, meanThinkMs, longestThinkMs }) =>
      `${level.padEnd(6)}  wins ${((100 * wins) / games).toFixed(1).padStart(5)}%, ` +
      `scores ${meanScore.toFixed(1)}, thinks ${meanThinkMs.toFixed(1)} ms a decision, ` +
      `${longestThinkMs.toFixed(0)} at most`,
  );
  return [`Games: ${games}, of ${rounds.toFixed(1)} rounds on average`, ...lines].join('\n');
}

function arena(rules: Rules, flags: Flags): void {
  const { title, minSeats, maxSeats, options: schema = {} } = GAMES[rules.key];
  const bots = levelsFrom(flags.bots);
  if (bots.length < minSeats || bots.length > maxSeats)
    throw new UserError(`${title} takes ${minSeats} to ${maxSeats} bots, not ${bots.length}`);
  const report = runArena(rules, {
    bots,
    games: countBetween('--games', flags.games, 1, MOST_GAMES),
    seed: flags.seed,
    options: flags.option && optionsFrom(schema, flags.option),
  });
  console.log(flags.json ? JSON.stringify(report) : inWords(report));
}

export function arenaCommand(program: Command, games: Games): void {
  program
    .command('arena')
    .description('play seeded games between bots, with their seats rotated, and print who wins')
    .argument('<gamekey>', keysOf(games))
    .option('--bots <levels>', `one for each seat: ${BOT_LEVELS.join(', ')}`, 'strong,easy,easy')
    .option('--games <number>', 'how many games', '60')
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .addOption(optionFlag())
    .option('--json', 'print the figures as JSON')
    .action((gamekey: string, flags: Flags) => arena(rulesNamed(games, gamekey), flags));
}
