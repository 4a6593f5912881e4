import { type ColorName, COLORS } from '../../src/protocol/colors';
import type { GameState } from '../../src/protocol/state';
import type { PlayerIdentity } from './state';

export interface Member extends PlayerIdentity {
  color: ColorName;
  /** Null until chosen. */
  position: number | null;
  /** A bot plays every seat but a `person`'s. Whoever is `away` takes theirs back on return. */
  control: 'person' | 'away' | 'bot' | 'left';
  /** Seated by the invitation alone, with no right to play elsewhere. */
  guest?: boolean;
}

/** Whether a person holds the seat, or may take it back. */
export function isPerson({ control }: Member): boolean {
  return control === 'person' || control === 'away';
}

export function memberAmong(members: readonly Member[], userId: string | null): Member | undefined {
  return members.find((member) => member.userId === userId && member.control !== 'left');
}

export function seatingView(
  members: readonly (Member & { replacedAt?: number })[],
  isAbsent: (userId: string) => boolean = () => false,
): Pick<GameState, 'networkPlayers' | 'takenColor' | 'takenPosition'> {
  return {
    networkPlayers: members.map(({ userId, username, color, position, control, replacedAt }) => ({
      userId,
      username,
      color: COLORS[color],
      position,
      ...(control === 'person' ? isAbsent(userId) && { absent: true } : { bot: true }),
      ...(control === 'away' && { away: true }),
      ...(replacedAt !== undefined && { replacedAt }),
    })),
    takenColor: members.map((member) => COLORS[member.color]),
    takenPosition: members.flatMap((member) => member.position ?? []),
  };
}
