import { randomInt, randomUUID } from 'node:crypto';
import { GAMES } from '../../src/catalogue/games';
import { range } from '../../src/catalogue/lists';
import { refuseOptions } from '../../src/catalogue/options';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { type GameKey, isGameKey } from '../../src/protocol/games';
import { isRefusal, type Refusal, refuse } from '../../src/protocol/outcome';
import type { Recording } from '../../src/protocol/recording';
import type { NewTable } from '../../src/protocol/rest';
import { codeOf } from '../../src/protocol/socket';
import type { ServedGame } from '../engine/served';
import type { PlayerIdentity } from '../engine/state';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import { FIRST_STEP } from './ReplayTable';
import { seat } from './seating';

export type Games = Record<GameKey, ServedGame>;

type Details = Omit<TableRecord, 'id' | 'kind' | 'status' | 'createdAt'>;

interface Plan {
  details: Details;
  recording?: Recording;
  /** The table that must close first. */
  replaces?: string;
}

/** Reads well aloud and on a television: no 0 or O, 1, I or L. */
const ID_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const ID_LENGTH = 12;
const MONITORS_PER_ACCOUNT = 3;

export const ALREADY_IN_GAME = refuseAtTable('AlreadyInGame', 'refused.alreadyInGame');
const TOO_MANY_TABLES = refuse('TooManyTables', 'This account has too many open tables.');

function newId(): string {
  return range(ID_LENGTH)
    .map(() => ID_ALPHABET[randomInt(ID_ALPHABET.length)])
    .join('');
}

/** At an account's limit, a new television takes the place of its oldest empty one. */
function planMonitor(store: Store, { userId }: PlayerIdentity, details: Details): Plan | Refusal {
  const opened = store.tables.openedBy(userId).filter((table) => table.monitor);
  if (opened.length < MONITORS_PER_ACCOUNT) return { details };
  const empty = opened.find((table) => table.members.length === 0);
  return empty ? { details, replaces: empty.id } : TOO_MANY_TABLES;
}

/** The table that a user asks for, with them seated already, so that one write opens it whole. */
export function planTable(
  store: Store,
  games: Games,
  creator: PlayerIdentity,
  { gamekey, seats, seed = randomUUID(), monitor, options = {} }: NewTable,
): Plan | Refusal {
  if (!isGameKey(gamekey)) return refuse('UnknownGame', `No game has the key "${gamekey}".`);
  const { rules, preview } = games[gamekey];
  const { title, minSeats, maxSeats, colors, options: schema = {} } = GAMES[gamekey];
  if (seats < minSeats || seats > maxSeats)
    return refuse('InvalidSeats', `${title} takes ${minSeats} to ${maxSeats} players.`);
  if (monitor && !rules) return refuse('UnknownGame', `${title} has no television screen.`);
  const refusal = refuseOptions(schema, options);
  if (refusal) return refusal;
  const details = {
    gamekey,
    seats,
    host: creator,
    monitor,
    options,
    seed: String(seed),
    members: [],
  };
  if (monitor) return planMonitor(store, creator, details);

  if (store.tables.currentOf(creator.userId)) return ALREADY_IN_GAME;
  const members = seat({ seats, colors }, [], creator, {});
  if (isRefusal(members)) return members;
  const recording = preview?.(seats);
  const playhead = recording && { ...FIRST_STEP, viewers: { [creator.userId]: 0 } };
  return { details: { ...details, members, playhead }, recording };
}

/** Returns the new table's id. */
export function storeTable(store: Store, details: Details, recording?: Recording): string {
  let id = newId();
  while (store.tables.byCode(codeOf(id))) id = newId();
  const kind = recording ? 'replay' : 'live';
  store.transaction(() => {
    store.tables.save({ ...details, id, kind, status: 'open', createdAt: Date.now() });
    if (recording) store.matches.saveRecording(id, recording);
  });
  return id;
}
