import { fn } from 'storybook/test';
import { GAMES } from '../../catalogue/games';
import { withDefaults } from '../../catalogue/options';
import type { ChatMessage } from '../../protocol/chat';
import type { InvitedTable } from '../../protocol/invitation';
import { ACCEPTED } from '../../protocol/outcome';
import {
  type GameState,
  type NetworkPlayer,
  playersOf,
  type TableInfo,
} from '../../protocol/state';
import type { Chat } from '../frame/chat';
import type { RoomControls } from '../room/WaitingRoom/WaitingRoom';

// Bots record the games, and need no invitation or chat: all that is here was written.

export const INVITE = 'K7Q2MW9XBHRT4ZCD';
export const LINK = `https://tablee.example/join/${INVITE}`;

/** A recorded state, at a live table. `seats` is laid over its players, in order. */
export function atLiveTable<V extends { state: GameState }>(
  view: V,
  table: Partial<TableInfo> = {},
  seats: Partial<NetworkPlayer>[] = [],
): V {
  const players = playersOf(view.state);
  const options = withDefaults(GAMES.megawatt.options ?? {});
  return {
    ...view,
    state: {
      ...view.state,
      networkPlayers: players.map((player, seat) => ({
        ...player,
        connected: true,
        ...seats[seat],
      })),
      table: {
        ...view.state.table,
        hostId: 'seat-1',
        hasChat: true,
        invite: INVITE,
        options,
        ...table,
      },
    },
  };
}

export const ROOM_CONTROLS = {
  origin: 'https://tablee.example',
  takesGuests: true,
  televisionHref: '/monitor/megawatt/RECORDED',
  onCopy: fn(async () => true),
  onShare: fn(),
  onAddBot: fn(),
  onLevel: fn(),
  onRemove: fn(),
  onConfigure: fn(),
  onRenew: fn(),
} satisfies RoomControls;

const said = (
  id: number,
  seat: number,
  text: string,
  quick?: ChatMessage['quick'],
): ChatMessage => ({
  id,
  userId: `seat-${seat}`,
  username: `joueur${seat}`,
  text,
  quick,
  at: new Date(2023, 11, 2, 20, 30 + id).getTime(),
});

/** Its typed messages read the same in every language. */
export const CHAT = {
  messages: [
    said(1, 1, 'Salut !', 'hello'),
    said(2, 2, '<b>42</b> Elektro?!'),
    said(3, 3, 'Bien joué !', 'wellPlayed'),
  ],
  readUpTo: 1,
  muted: [],
  onSend: fn<Chat['onSend']>(async () => ACCEPTED),
  onRead: fn(),
  onMute: fn(),
} satisfies Chat;

export const INVITED_TABLE: InvitedTable = {
  gamekey: 'terraforming',
  gameId: 'WRITTEN',
  invite: INVITE,
  host: 'joueur1',
  seats: 4,
  players: [
    { username: 'joueur1', color: 'blue' },
    { username: 'Bot vert', color: 'green' },
  ],
  options: { map: 'hellas' },
  status: 'open',
  isSeated: false,
  takesGuests: true,
};
