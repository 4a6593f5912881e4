import { botName } from '../../src/catalogue/common/names';
import { GAMES } from '../../src/catalogue/games';
import { at, range } from '../../src/catalogue/lists';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import type { BotLevel } from '../../src/protocol/bots';
import { type ColorName, colorName } from '../../src/protocol/colors';
import { type Refusal } from '../../src/protocol/outcome';
import type { User } from '../../src/protocol/rest';
import type { Identity } from '../../src/protocol/socket';
import type { Member } from '../engine/members';
import type { PlayerIdentity } from '../engine/state';
import type { TableRecord } from '../store/tables';

export interface Room {
  seats: number;
  colors: readonly ColorName[];
}

export type SeatRequest = Pick<Identity, 'color' | 'position'>;

export type Newcomer = PlayerIdentity & Pick<Member, 'guest'>;

export const TABLE_FULL = refuseAtTable('TableFull', 'refused.full');

export function roomOf({ seats, gamekey }: TableRecord): Room {
  return { seats, colors: GAMES[gamekey].colors };
}

export function newcomerOf({ _id: userId, username, canPlay7wonders }: User): Newcomer {
  return { userId, username, ...(!canPlay7wonders && { guest: true }) };
}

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
  person: Newcomer,
  request: SeatRequest,
): Member[] | Refusal {
  const current = members.find((member) => member.userId === person.userId);
  const others = members.filter((member) => member !== current);
  const color = freeColors(room, others).find(
    (free) => request.color && free === colorName(request.color),
  );
  const position = freePositions(room, others).find((free) => free === request.position);
  if (!current) {
    if (members.length >= room.seats) return TABLE_FULL;
    const newcomer: Member = {
      ...person,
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
  // They may have been given the right to play since they sat down. A new name could be another's.
  const moved: Member = {
    ...person,
    username: current.username,
    control: current.control,
    color: color ?? current.color,
    position: position ?? current.position,
  };
  return members.map((member) => (member === current ? moved : member));
}

function botOf(color: ColorName, level?: BotLevel): Member {
  return {
    userId: `bot-${color}`,
    username: botName(color),
    color,
    position: null,
    control: 'bot',
    ...(level && { level }),
  };
}

export function seatBot(
  room: Room,
  members: readonly Member[],
  level?: BotLevel,
): Member[] | Refusal {
  if (members.length >= room.seats) return TABLE_FULL;
  return [...members, botOf(at(freeColors(room, members), 0), level)];
}

/** The table in seat order: those who chose no position get a free one, and bots take the rest. */
export function fillSeats(
  room: Room,
  seated: readonly Member[],
  levels: readonly BotLevel[] = [],
): Member[] {
  const members = seated.filter((member) => !member.isExpected);
  const standing = [
    ...members.filter((member) => member.position === null),
    ...freeColors(room, members).map((color, index) => botOf(color, levels[index])),
  ];
  return range(room.seats).map((position) => {
    const member =
      members.find((other) => other.position === position) ?? at(standing.splice(0, 1), 0);
    return { ...member, position, ...(member.control === 'bot' && { userId: `bot-${position}` }) };
  });
}
