import { writeFileSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { GAMES } from '../../src/catalogue/games';
import { type Games, type Rules } from '../engine/rules';
import type { Effort, SearchLevel, Weights } from '../engine/search';
import { tuneWeights } from '../tuning/selfPlay';
import { messageOf, UserError } from '../UserError';
import { countBetween } from './countBetween';
import { keysOf, rulesNamed } from './gameArgument';
import { writeAndSay } from './writeAndSay';

interface Flags {
  rounds: string;
  seats: string;
  seed: string;
  level: SearchLevel | 'instinct';
  rate: string;
  only?: string;
  out?: string;
}

const MOST_ROUNDS = 1_000_000;
const NO_ROLLOUTS: Effort = { width: 1, moves: 0, worlds: 0 };

function namesFrom(weights: Weights, list: string | undefined): string[] {
  const known = Object.keys(weights);
  const names = list?.split(',').map((name) => name.trim()) ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return names;
  throw new UserError(`"${unknown}" is not a weight. They are ${known.join(', ')}`);
}

function tuneBots(rules: Rules, { level, out, ...flags }: Flags): void {
  const { search } = rules;
  const { title, minSeats, maxSeats } = GAMES[rules.key];
  if (!search || Object.keys(search.weights).length === 0)
    throw new UserError(`${title} has no weights to tune`);
  const tuned = tuneWeights(rules, search, search.weights, {
    rounds: countBetween('--rounds', flags.rounds, 1, MOST_ROUNDS),
    seats: countBetween('--seats', flags.seats, Math.max(2, minSeats), maxSeats),
    seed: flags.seed,
    effort: level === 'instinct' ? NO_ROLLOUTS : search.efforts[level],
    rate: countBetween('--rate', flags.rate, 1, 100) / 1000,
    names: namesFrom(search.weights, flags.only),
  });
  const rounded = Object.entries(tuned).map(([name, value]) => [name, +value.toPrecision(3)]);
  const text = JSON.stringify(Object.fromEntries(rounded), null, 2);
  // Printed first, so that a file that cannot be written does not cost the run.
  console.log(text);
  if (out === undefined) return;
  try {
    writeAndSay(out, `${rounded.length} weights`, () => writeFileSync(out, `${text}\n`));
  } catch (error) {
    throw new UserError(`cannot write ${out}: ${messageOf(error)}`, { cause: error });
  }
}

export function tuneBotsCommand(program: Command, games: Games): void {
  const level = new Option('--level <level>', 'how the bots play; instinct makes no rollouts')
    .choices(['instinct', 'normal', 'strong'])
    .default('instinct');
  program
    .command('tune-bots')
    .description('improve the weights of a game’s bots by seeded self-play, and print them')
    .argument('<gamekey>', keysOf(games))
    .option('--rounds <number>', 'how many pairs of games', '1000')
    .option('--seats <number>', 'number of players', '3')
    .option('--seed <text>', 'the same seed and weights give the same result', '1')
    .addOption(level)
    .option('--rate <number>', 'the first step, in thousandths of each weight', '7')
    .option('--only <names>', 'the weights to tune, with commas between; all by default')
    .option('--out <file>', 'also write them there, such as over the game’s weights.json')
    .action((gamekey: string, flags: Flags) => tuneBots(rulesNamed(games, gamekey), flags));
}
