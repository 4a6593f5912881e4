import type { BotLevel } from '../../src/protocol/bots';
import { type ColorName, COLORS } from '../../src/protocol/colors';
import type { GameState, NetworkPlayer } from '../../src/protocol/state';
import type { PlayerIdentity } from './state';

export interface Member extends PlayerIdentity {
  color: ColorName;
  /** Null until chosen. */
  position: number | null;
  /** A bot plays every seat but a `person`'s. Whoever is `away` takes theirs back on return. */
  control: 'person' | 'away' | 'bot' | 'left';
  /** A bot's. Left out, it is `easy`. */
  level?: BotLevel;
  /** Seated by the invitation alone, with no right to play elsewhere. */
  guest?: boolean;
  /** At a rematch: the seat is kept for them until the start, and they have not come yet. */
  isExpected?: boolean;
}

/** Whether a person holds the seat, or may take it back. */
export function isPerson({ control, isExpected }: Member): boolean {
  return !isExpected && (control === 'person' || control === 'away');
}

export function memberAmong(members: readonly Member[], userId: string | null): Member | undefined {
  return members.find(
    (member) => member.userId === userId && member.control !== 'left' && !member.isExpected,
  );
}

/** What the others are told of a person's connection. */
export type Whereabouts = (userId: string) => Pick<NetworkPlayer, 'absent' | 'connected'>;

export function seatingView(
  members: readonly (Member & { replacedAt?: number })[],
  whereabouts: Whereabouts = () => ({}),
): Pick<GameState, 'networkPlayers' | 'takenColor' | 'takenPosition'> {
  return {
    networkPlayers: members.map(
      ({ userId, username, color, position, control, level, replacedAt, guest, isExpected }) => ({
        userId,
        username,
        color: COLORS[color],
        position,
        ...(control === 'person' ? whereabouts(userId) : { bot: true }),
        ...(level && { level }),
        ...(guest && { guest }),
        ...(isExpected && { expected: true }),
        ...(control === 'away' && { away: true }),
        ...(replacedAt !== undefined && { replacedAt }),
      }),
    ),
    takenColor: members.map((member) => COLORS[member.color]),
    takenPosition: members.flatMap((member) => member.position ?? []),
  };
}
