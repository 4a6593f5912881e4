import { expect, fn, screen } from 'storybook/test';
import type { ListedUser, PreviousGame } from '../../protocol/rest';
import type { ListedTable } from '../portal/lobby/TableList/TableList';

// Written, not recorded: the portal's stories need no game.

export const FORM_CALLBACKS = { onSubmit: fn(), onResetError: fn() };

const player = (
  number: number,
  color: 'red' | 'green' | 'blue' | 'yellow',
): { username: string; color: typeof color } => ({ username: `joueur${number}`, color });

export const TABLES: ListedTable[] = [
  {
    gamekey: 'terraforming',
    gameId: 'K7Q2MX4B9RTW',
    href: '#1',
    seats: 4,
    players: [player(2, 'green'), player(3, 'blue'), player(4, 'yellow')],
  },
  {
    gamekey: 'heliopolis',
    gameId: 'D8RW3PKA52MC',
    href: '#2',
    host: 'joueur3',
    seats: 6,
    players: [player(3, 'red')],
  },
  {
    gamekey: 'megawatt',
    gameId: 'H4TZ9BNE73QS',
    href: '#3',
    host: 'joueur4',
    seats: 2,
    players: [player(4, 'red'), player(2, 'blue')],
  },
  {
    gamekey: 'sevenWonders',
    gameId: 'B4XE6JVU28GA',
    href: '#4',
    seats: 7,
    players: [player(2, 'yellow'), player(3, 'green')],
  },
];

export const PREVIOUS_GAMES: PreviousGame[] = [
  {
    gamekey: 'heliopolis',
    gameId: 'c',
    day: 9,
    month: 12,
    year: 2023,
    position: 2,
    nbPlayers: 4,
    score: 61,
  },
  {
    gamekey: 'megawatt',
    gameId: 'd',
    day: 28,
    month: 11,
    year: 2023,
    position: 3,
    nbPlayers: 3,
    score: 15,
  },
  {
    gamekey: 'terraforming',
    gameId: 'a',
    day: 2,
    month: 1,
    year: 2024,
    position: 1,
    nbPlayers: 4,
    score: 94,
  },
  {
    gamekey: 'sevenWonders',
    gameId: 'b',
    day: 15,
    month: 12,
    year: 2023,
    position: 3,
    nbPlayers: 5,
    score: 52,
  },
];

export const USERS: ListedUser[] = ['admin', 'joueur1', 'joueur2', 'Invité1', 'visiteur'].map(
  (username, index) => ({
    _id: `user-${index}`,
    username,
    email: `compte${index}@tablee.example`,
    canPlay7wonders: index < 3,
  }),
);

/** A form's story for one error code: its message shows, and the form cannot be sent as it is. */
export function failsWith(
  error: string,
  message: string | RegExp,
): { args: { error: string }; play: () => Promise<void> } {
  return {
    args: { error },
    async play() {
      await expect(screen.getByRole('alert')).toHaveTextContent(message);
      await expect(document.querySelector('[type=submit]')).toBeDisabled();
    },
  };
}
