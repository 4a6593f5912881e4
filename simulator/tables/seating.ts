import { botName } from '../../src/catalogue/common/names';
import { at, range } from '../../src/catalogue/lists';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { type ColorName, colorName } from '../../src/protocol/colors';
import { type Refusal } from '../../src/protocol/outcome';
import type { Identity } from '../../src/protocol/socket';
import type { Member } from '../engine/members';
import type { PlayerIdentity } from '../engine/state';

export interface Room {
  seats: number;
  colors: readonly ColorName[];
}

export type SeatRequest = Pick<Identity, 'color' | 'position'>;

export const TABLE_FULL = refuseAtTable('TableFull', 'refused.full');

function freeColors(room: Room, members: readonly Member[]): ColorName[] {
  return room.colors.filter((color) => members.every((member) => member.color !== color));
}

function freePositions(room: Room, members: readonly Member[]): number[] {
  return range(room.seats).filter((seat) => members.every((member) => member.position !== seat));
}

/** Seats a newcomer, as they ask where that is free, or moves a member. */
export function seat(
  room: Room,
  members: readonly Member[],
  { userId, username }: PlayerIdentity,
  request: SeatRequest,
): Member[] | Refusal {
  const current = members.find((member) => member.userId === userId);
  const others = members.filter((member) => member !== current);
  const color = freeColors(room, others).find(
    (free) => request.color && free === colorName(request.color),
  );
  const position = freePositions(room, others).find((free) => free === request.position);
  if (!current) {
    if (members.length >= room.seats) return TABLE_FULL;
    const newcomer: Member = {
      userId,
      username,
      color: color ?? at(freeColors(room, others), 0),
      position: position ?? null,
      control: 'person',
    };
    return [...members, newcomer];
  }
  if (request.color && !color) return refuseAtTable('ColorTaken', 'refused.colorTaken');
  if (typeof request.position === 'number' && position === undefined) {
    return refuseAtTable('PositionTaken', 'refused.seatTaken');
  }
  const moved = {
    ...current,
    color: color ?? current.color,
    position: position ?? current.position,
  };
  return members.map((member) => (member === current ? moved : member));
}

/** The table in seat order: those who chose no position get a free one, and bots take the rest. */
export function fillSeats(room: Room, members: readonly Member[]): Member[] {
  const standing = members.filter((member) => member.position === null);
  const colors = freeColors(room, members);
  return range(room.seats).map((position) => {
    const person = members.find((member) => member.position === position) ?? standing.shift();
    if (person) return { ...person, position };
    const color = at(colors.splice(0, 1), 0);
    const username = botName(color);
    return { userId: `bot-${position}`, username, color, position, control: 'bot' };
  });
}
