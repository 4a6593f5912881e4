import type { Command } from 'commander';
import { GAMES } from '../../src/catalogue/games';
import { type Games, type Rules } from '../engine/rules';
import { recordBotGame } from '../recordings/botGame';
import { writeRecording } from '../recordings/files';
import { countBetween } from './countBetween';
import { keysOf, rulesNamed } from './gameArgument';
import { optionFlag, optionsFrom } from './optionFlags';
import { recordServer, type ServerFlags } from './recordServer';
import { writeAndSay } from './writeAndSay';

interface Flags {
  seats?: string;
  viewers?: string;
  seed: string;
  option?: string[];
  out?: string;
}

function recordBots(rules: Rules, { seed, out, ...flags }: Flags): void {
  const { minSeats, maxSeats, options: schema = {} } = GAMES[rules.key];
  const seats = countBetween('--seats', flags.seats, minSeats, maxSeats);
  const viewers = countBetween('--viewers', flags.viewers, 1, seats);
  const options = flags.option && optionsFrom(schema, flags.option);
  const recording = recordBotGame(rules, { seats, seed, viewers, options });
  const file = out ?? `${rules.key}-${seats}p-${encodeURIComponent(seed)}.json.gz`;
  writeAndSay(file, `${recording.steps.length} steps`, () => writeRecording(file, recording));
}

export function recordCommand(program: Command, games: Games): void {
  program
    .command('record')
    .description('record a seeded game between bots, or with --server a game that you play')
    .argument('[gamekey]', keysOf(games))
    .option('--seats <number>', 'number of players; the most the game takes by default')
    .option('--viewers <number>', 'how many seats to record, from the first; all by default')
    .option('--seed <text>', 'the same seed plays the same game', '1')
    .addOption(optionFlag())
    .option('--out <file>', 'where to write; <gamekey>-<seats>p-<seed>.json.gz by default')
    .option('--server <url>', 'serve the app in front of this server, and record what is played')
    .option('--api-base <path>', 'that server’s API base', '/api')
    .option('--socket-path <path>', 'that server’s socket path', '/socket.io')
    .option('--port <number>', 'where the recorder listens', '3001')
    .action((gamekey: string | undefined, flags: Flags | ServerFlags) =>
      'server' in flags
        ? recordServer(gamekey, flags)
        : recordBots(rulesNamed(games, gamekey, ', or give --server'), flags),
    );
}
