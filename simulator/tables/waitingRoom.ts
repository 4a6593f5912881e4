import { GAMES } from '../../src/catalogue/games';
import { refuseOptions } from '../../src/catalogue/options';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import type { GameKey } from '../../src/protocol/games';
import type { TableOptions } from '../../src/protocol/options';
import { isRefusal, type Refusal, refuse } from '../../src/protocol/outcome';
import type { Arrangement } from '../../src/protocol/socket';
import type { TableRecord } from '../store/tables';
import { roomOf, seatBot } from './seating';

/** What a host's request makes of a table that has not started. */
export type Rearrangement = (record: TableRecord, hostId: string) => Partial<TableRecord> | Refusal;

const SEATS_TAKEN = refuseAtTable('SeatsTaken', 'refused.seatsTaken');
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

export function configured(wanted: Arrangement): Rearrangement {
  return (record) => {
    const seats = wanted.seats ?? record.seats;
    const options = { ...record.options, ...wanted.options };
    const refusal = refuseSetUp(record.gamekey, seats, options);
    if (refusal) return refusal;
    if (seats < record.members.length) return SEATS_TAKEN;
    const members = record.members.map((member) =>
      (member.position ?? 0) < seats ? member : { ...member, position: null },
    );
    return { seats, options, members, private: wanted.private ?? record.private };
  };
}

export const withBot: Rearrangement = (record) => {
  const members = seatBot(roomOf(record), record.members);
  return isRefusal(members) ? members : { members };
};

/** Frees the seat of a bot, or of a person, who then needs a newer invitation to come back. */
export function without(userId: string): Rearrangement {
  return ({ members, removed, invite = '', host }, hostId) => {
    const member = members.find((other) => other.userId === userId);
    if (!member || userId === hostId || userId === host?.userId) return NOT_REMOVABLE;
    return {
      members: members.filter((other) => other !== member),
      ...(member.control !== 'bot' && { removed: { ...removed, [userId]: invite } }),
    };
  };
}
