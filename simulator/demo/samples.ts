import { readFileSync } from 'node:fs';
import { DEMO_PLAYERS } from '../../src/catalogue/common/demo';
import { at, range } from '../../src/catalogue/lists';
import { botMoves, matchResults, startMatch } from '../engine/match';
import { terraforming } from '../games/terraforming/rules';
import { recordGames } from '../ladder/ladder';
import { packagePath } from '../paths';
import type { GameResult, SeatResult } from '../store/results';
import type { Store } from '../store/store';
import { UserError } from '../UserError';

export const SAMPLES_FILE = packagePath('fixtures', 'samples.json');
export const SAMPLES_VERSION = 1;

const FIRST_DATE = Date.UTC(2023, 9, 1, 12);
const MS_BETWEEN_GAMES = 3 * 24 * 3600 * 1000;
const TABLE_SIZES = [4, 3, 2];

export type SampleGame = Omit<SeatResult, 'userId' | 'control'>[];

export interface Samples {
  version: number;
  games: SampleGame[];
}

const sampleId = (index: number): string => `sample-${index + 1}`;

/** Bots play a seeded game under the names of the demo players, who take turns to sit first. */
export function playSample(index: number): SampleGame {
  const seed = sampleId(index);
  const players = range(at(TABLE_SIZES, index % TABLE_SIZES.length))
    .map((seat) => at(DEMO_PLAYERS, (index + seat) % DEMO_PLAYERS.length))
    .map((username) => ({ userId: username, username }));
  let match = startMatch(terraforming, players, seed);
  for (const move of botMoves(terraforming, match, seed)) match = move.match;
  return (matchResults(terraforming, match) ?? []).map(({ userId, ...result }) => {
    const seat = players.findIndex((player) => player.userId === userId);
    return { ...result, statistics: terraforming.statistics?.(match.game, seat) };
  });
}

export function readSamples(): SampleGame[] {
  const { version, games } = JSON.parse(readFileSync(SAMPLES_FILE, 'utf8')) as Samples;
  if (version !== SAMPLES_VERSION)
    throw new UserError(`${SAMPLES_FILE} is version ${version}: run "tablee samples"`);
  return games;
}

/** Credits the sample games to the demo accounts, unless the database has them already. */
export function addSamples(store: Store): void {
  const idOf = (username: string): string => {
    const user = store.users.byName(username);
    if (!user) throw new Error(`the samples name ${username}, who has no account`);
    return user._id;
  };
  store.transaction(() => {
    if (store.results.ofTable(sampleId(0)).length > 0) return;
    const games = readSamples().map((seats, index): GameResult => ({
      tableId: sampleId(index),
      gamekey: terraforming.key,
      endedAt: FIRST_DATE + index * MS_BETWEEN_GAMES,
      sample: true,
      seats: seats.map((seat) => ({ ...seat, userId: idOf(seat.username), control: 'person' })),
    }));
    for (const game of games) store.tables.addSample(game.tableId, game.gamekey, game.endedAt);
    recordGames(store, games);
  });
}
