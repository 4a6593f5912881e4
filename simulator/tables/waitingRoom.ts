import { GAMES } from '../../src/catalogue/games';
import { refuseOptions } from '../../src/catalogue/options';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import type { BotLevel } from '../../src/protocol/bots';
import type { GameKey } from '../../src/protocol/games';
import type { TableOptions } from '../../src/protocol/options';
import { isRefusal, type Refusal, refuse } from '../../src/protocol/outcome';
import type { Tempo } from '../../src/protocol/pace';
import { type Arrangement, codeOf } from '../../src/protocol/socket';
import { isPerson, type Member } from '../engine/members';
import type { Store } from '../store/store';
import type { TableRecord } from '../store/tables';
import { roomOf, seatBot } from './seating';
import { isSlow, refuseSeat, refuseTempo, tempoOf } from './tempo';

/** Who runs the table just now. A guest may only manage its bots. */
type Asker = Pick<Member, 'userId' | 'guest'>;

/** What a host's request makes of a table that has not started. */
export type Rearrangement = (record: TableRecord, asker: Asker) => Partial<TableRecord> | Refusal;

export const HOSTS_ONLY = refuseAtTable('NotHost', 'refused.hostsOnly');
const SEATS_TAKEN = refuseAtTable('SeatsTaken', 'refused.seatsTaken');
const NO_SUCH_BOT = refuseAtTable('NoSuchBot', 'refused.noSuchBot');
const NOT_REMOVABLE = refuseAtTable('NotRemovable', 'refused.notRemovable');

/** Why a game cannot be played this way, if it cannot. */
export function refuseSetUp(
  gamekey: GameKey,
  seats: number,
  options: TableOptions,
): Refusal | undefined {
  const { title, minSeats, maxSeats, options: schema = {} } = GAMES[gamekey];
  if (seats < minSeats || seats > maxSeats)
    return refuse('InvalidSeats', `${title} takes ${minSeats} to ${maxSeats} players.`);
  return refuseOptions(schema, options);
}

/** Each person must have room for one more table of the new pace. */
function refusePace(store: Store, record: TableRecord, tempo: Tempo): Refusal | undefined {
  if (isSlow(tempo) === isSlow(record)) return undefined;
  if (!record.members.some((member) => isPerson(member) && refuseSeat(store, member.userId, tempo)))
    return undefined;
  return refuseAtTable('PaceRefused', isSlow(tempo) ? 'refused.slowPace' : 'refused.livePace');
}

export function configured(
  store: Store,
  wanted: Arrangement,
  newInvite: () => string,
): Rearrangement {
  return (record, { guest }) => {
    if (guest) return HOSTS_ONLY;
    const seats = wanted.seats ?? record.seats;
    const options = { ...record.options, ...wanted.options };
    const tempo = tempoOf({ ...record, ...wanted });
    const refusal =
      refuseSetUp(record.gamekey, seats, options) ??
      refuseTempo(tempo) ??
      refusePace(store, record, tempo);
    if (refusal) return refusal;
    if (seats < record.members.length) return SEATS_TAKEN;
    const members = record.members.map((member) =>
      (member.position ?? 0) < seats ? member : { ...member, position: null },
    );
    // A code that the lobby has shown must not open a private table.
    const isKnown = wanted.private && codeOf(record.invite ?? '') === codeOf(record.id);
    return {
      ...tempo,
      seats,
      options,
      members,
      private: wanted.private ?? record.private,
      invite: isKnown ? newInvite() : record.invite,
    };
  };
}

export const withBot: Rearrangement = (record) => {
  const members = seatBot(roomOf(record), record.members, record.bots?.[0]);
  return isRefusal(members) ? members : { members, bots: record.bots?.slice(1) };
};

export function withLevel(userId: string, level: BotLevel): Rearrangement {
  return ({ members }) => {
    const bot = members.find((member) => member.userId === userId && member.control === 'bot');
    if (!bot) return NO_SUCH_BOT;
    return { members: members.map((member) => (member === bot ? { ...bot, level } : member)) };
  };
}

/** Frees the seat of a bot, or of a person, who then needs a newer invitation to come back. */
export function without(userId: string): Rearrangement {
  return ({ members, bots, removed, invite = '', host, founderId }, asker) => {
    const member = members.find((other) => other.userId === userId);
    if (!member || [asker.userId, host?.userId, founderId].includes(userId)) return NOT_REMOVABLE;
    if (asker.guest && member.control !== 'bot') return HOSTS_ONLY;
    return {
      members: members.filter((other) => other !== member),
      // Otherwise a table of strong bots would fill this seat with an easy one.
      ...(bots && member.level && { bots: [member.level, ...bots] }),
      ...(member.control !== 'bot' && { removed: { ...removed, [userId]: invite } }),
    };
  };
}
