import { sum } from '../../src/catalogue/lists';
import {
  type CorporationResults,
  type Count,
  COUNTS,
  type Feat,
  FEATS,
  type RatingPoint,
  RECORD_NAMES,
  type RecordName,
} from '../../src/protocol/statistics';
import { withLeaversLast } from '../engine/ranking';
import type { TerraformingStatistics } from '../games/terraforming/statistics';
import type { GameResult, SeatResult } from '../store/results';

const RATINGS_KEPT = 100;

type Game = GameResult<TerraformingStatistics>;
type Seat = SeatResult<TerraformingStatistics>;
type Measures = Record<Feat | Count, number>;

/** The running sums of one player. Corporations and cards are kept by id. */
export interface PlayerTally {
  ratings: RatingPoint[];
  games: number;
  /** The games that the player did not leave. */
  completedGames: number;
  wins: number;
  positions: number;
  timedGames: number;
  thinkingMs: number;
  playingMs: number;
  best: Partial<Measures>;
  last: Partial<Measures>;
  total: Partial<Measures>;
  corporations: Record<string, CorporationResults>;
  cards: Record<string, number>;
}

/** The running sums of every game. */
export interface GeneralTally {
  sample: boolean;
  games: number;
  forests: number;
  cities: number;
  durations?: { total: number; shortest: number; longest: number };
  records: Partial<Record<RecordName | 'games' | 'wins', { username: string; value: number }>>;
  corporations: Record<string, CorporationResults>;
}

export function newPlayerTally(): PlayerTally {
  return {
    ratings: [],
    games: 0,
    completedGames: 0,
    wins: 0,
    positions: 0,
    timedGames: 0,
    thinkingMs: 0,
    playingMs: 0,
    best: {},
    last: {},
    total: {},
    corporations: {},
    cards: {},
  };
}

export function newGeneralTally(): GeneralTally {
  return { sample: false, games: 0, forests: 0, cities: 0, records: {}, corporations: {} };
}

function measuresOf({ score, statistics }: Seat): Measures {
  return {
    Score: score,
    NT: statistics.rating,
    Banquier: statistics.banker,
    Scientifique: statistics.scientist,
    Miner: statistics.miner,
    Thermalist: statistics.thermalist,
    CardPlayed: statistics.cards.length,
    Zigouigoui: statistics.cardResources,
    Badges: statistics.tags,
    Tiles: statistics.tiles,
    City: statistics.cities,
    Forest: statistics.forests,
  };
}

const RECORDS: Record<RecordName, (seat: Seat) => number | undefined> = {
  maxPoints: (seat) => seat.score,
  minPoints: (seat) => seat.score,
  maxNt: (seat) => seat.statistics.rating,
  maxBanquier: (seat) => seat.statistics.banker,
  maxScientific: (seat) => seat.statistics.scientist,
  maxThermalist: (seat) => seat.statistics.thermalist,
  maxMiner: (seat) => seat.statistics.miner,
  maxZigouigoui: (seat) => seat.statistics.cardResources,
  mostPlayedCards: (seat) => seat.statistics.cards.length,
  quickestPlayer: (seat) => seat.thinkingMs,
  slowestPlayer: (seat) => seat.thinkingMs,
};

/** A record that is only equalled stays with its holder. */
function challenge(
  { records }: GeneralTally,
  name: keyof GeneralTally['records'],
  username: string,
  value: number | undefined,
): void {
  if (value === undefined) return;
  const held = records[name];
  const isLowBetter = name === 'minPoints' || name === 'quickestPlayer';
  if (!held || (isLowBetter ? value < held.value : value > held.value))
    records[name] = { username, value };
}

function addPlace(general: GeneralTally, player: PlayerTally, seat: Seat): void {
  const { position } = seat;
  const win = position === 1 ? 1 : 0;
  player.games += 1;
  player.wins += win;
  player.positions += position;
  for (const { corporations } of [general, player]) {
    const results = (corporations[seat.statistics.corporation] ??= { nbPlayed: 0, nbWin: 0 });
    results.nbPlayed += 1;
    results.nbWin += win;
  }
  challenge(general, 'games', seat.username, player.games);
  if (win) challenge(general, 'wins', seat.username, player.wins);
}

function addPlay(general: GeneralTally, player: PlayerTally, seat: Seat, game: Game): void {
  const measures = measuresOf(seat);
  player.completedGames += 1;
  player.last = measures;
  for (const feat of FEATS)
    player.best[feat] = Math.max(player.best[feat] ?? -Infinity, measures[feat]);
  for (const count of COUNTS) player.total[count] = (player.total[count] ?? 0) + measures[count];
  for (const id of seat.statistics.cards) player.cards[id] = (player.cards[id] ?? 0) + 1;
  for (const name of RECORD_NAMES) challenge(general, name, seat.username, RECORDS[name](seat));
  if (game.durationMs === undefined) return;
  player.timedGames += 1;
  player.thinkingMs += seat.thinkingMs ?? 0;
  player.playingMs += game.durationMs;
}

function addTable(general: GeneralTally, { seats, sample, durationMs }: Game): void {
  general.games += 1;
  general.sample ||= !!sample;
  general.forests += sum(seats.map(({ statistics }) => statistics.forests));
  general.cities += sum(seats.map(({ statistics }) => statistics.cities));
  if (durationMs === undefined) return;
  const { total = 0, shortest = Infinity, longest = 0 } = general.durations ?? {};
  general.durations = {
    total: total + durationMs,
    shortest: Math.min(shortest, durationMs),
    longest: Math.max(longest, durationMs),
  };
}

/** Adds a finished game to the tallies, in place. */
export function addGame(
  general: GeneralTally,
  tallyOf: (seat: Seat) => PlayerTally,
  game: Game,
): void {
  addTable(general, game);
  for (const seat of withLeaversLast(game.seats, ({ control }) => control === 'left')) {
    if (seat.control === 'bot') continue;
    const player = tallyOf(seat);
    addPlace(general, player, seat);
    if (seat.control === 'person') addPlay(general, player, seat, game);
    if (!seat.rating) continue;
    player.ratings.push({ time: game.endedAt, ELO: seat.rating.after });
    if (player.ratings.length > RATINGS_KEPT) player.ratings.shift();
  }
}
