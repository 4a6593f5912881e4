import { randomUUID } from 'node:crypto';
import { GAMES } from '../../src/catalogue/games';
import { isRefusal, type Refusal, refuse } from '../../src/protocol/outcome';
import type { Recording } from '../../src/protocol/recording';
import type { NewTable } from '../../src/protocol/rest';
import { codeOf } from '../../src/protocol/socket';
import { type Games } from '../engine/rules';
import type { PlayerIdentity } from '../engine/state';
import { ID_LENGTH, INVITE_LENGTH, inviteWithCodeOf, randomCode } from '../store/codes';
import type { TableKind } from '../store/schema';
import type { Store } from '../store/store';
import { isActive, type TableRecord } from '../store/tables';
import { seat } from './seating';
import { ALREADY_IN_GAME, isSlow, refuseSeat, refuseTempo, tempoOf } from './tempo';
import { refuseSetUp } from './waitingRoom';

export type Details = Omit<TableRecord, 'id' | 'kind' | 'status' | 'createdAt'>;

interface Plan {
  details: Details;
  /** The table that must close first. */
  replaces?: string;
}

const MONITORS_PER_ACCOUNT = 3;

const TOO_MANY_TABLES = refuse('TooManyTables', 'This account has too many open tables.');

/** An id or an invitation whose short code opens no other table. */
function freshCode({ tables }: Store, length: number): string {
  for (;;) {
    const code = randomCode(length);
    const inviting = tables.byInvite(codeOf(code))?.table;
    if (!tables.byCode(codeOf(code)) && !(inviting && isActive(inviting))) return code;
  }
}

export function newInvite(store: Store): string {
  return freshCode(store, INVITE_LENGTH);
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
  wanted: NewTable,
): Plan | Refusal {
  const { seats, seed = randomUUID(), monitor, options = {}, private: isPrivate } = wanted;
  const rules = games.get(wanted.gamekey);
  if (!rules) return refuse('UnknownGame', `No game has the key "${wanted.gamekey}".`);
  const gamekey = rules.key;
  const { title, colors } = GAMES[gamekey];
  const refusal = refuseSetUp(gamekey, seats, options) ?? refuseTempo(wanted);
  if (refusal) return refusal;
  const { bots } = wanted;
  if (bots && bots.length >= seats)
    return refuse('InvalidBots', `A table of ${seats} has room for ${seats - 1} bots at most.`);
  if (!rules.search && bots?.some((level) => level !== 'easy'))
    return refuse('InvalidBots', `${title} has easy bots only.`);
  const details = {
    ...tempoOf(wanted),
    gamekey,
    seats,
    host: creator,
    founderId: creator.userId,
    monitor,
    options,
    bots,
    private: isPrivate,
    seed: String(seed),
    members: [],
  };
  if (monitor) return planMonitor(store, creator, details);

  if (!isSlow(wanted) && store.tables.currentOf(creator.userId)) return ALREADY_IN_GAME;
  const noRoom = refuseSeat(store, creator.userId, wanted);
  if (noRoom) return noRoom;
  const members = seat({ seats, colors }, [], creator, {});
  if (isRefusal(members)) return members;
  return { details: { ...details, members } };
}

export function newTable(
  store: Store,
  details: Details,
  createdAt: number,
  kind: TableKind = 'live',
): TableRecord {
  const id = freshCode(store, ID_LENGTH);
  // The lobby names a public television by the code that it shows.
  const isListedByCode = details.monitor && !details.private;
  const invite = isListedByCode ? inviteWithCodeOf(id) : newInvite(store);
  return {
    ...details,
    id,
    invite: details.host ? invite : undefined,
    kind,
    status: 'open',
    createdAt,
  };
}

export function storeTable(
  store: Store,
  details: Details,
  createdAt: number,
  recording?: Recording,
): TableRecord {
  const record = newTable(store, details, createdAt, recording ? 'replay' : 'live');
  store.transaction(() => {
    store.tables.save(record);
    if (recording) store.matches.saveRecording(record.id, recording);
  });
  return record;
}
