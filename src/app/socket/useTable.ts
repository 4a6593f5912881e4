import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { GAMES } from '../../catalogue/games';
import type { Game } from '../../components/frame/game';
import { WITH_PATCHES } from '../../protocol/followStates';
import type { Phrase } from '../../protocol/phrase';
import type { Identity } from '../../protocol/socket';
import { LOBBY_PATH } from '../paths';
import { useSession, useUser } from '../session/session';
import { connect, openAhead } from './connect';
import { type Exit, TableLink, type TableSnapshot } from './TableLink';
import { tellAttention } from './tellAttention';

/** What the lobby is told by a table that sent the player there. */
export interface Arrival {
  /** The table to go back to once the server answers again. */
  returnTo?: string;
  message?: string;
  /** What `message` says. */
  phrase?: Phrase;
}

export interface TableHandle extends TableSnapshot {
  /** The open link, for an event handler. */
  link: () => TableLink | undefined;
  serverTime: () => number;
}

interface Role {
  type?: Identity['type'];
  /** On a table of the developer console, the recorded seat to take. */
  seat?: string;
  /** Where to go when the table has closed. The lobby by default. */
  exitPath?: string;
}

function queryOf(gameId: string, type: Identity['type'], seat?: string): Record<string, string> {
  // The console shows its seats' frames, which read better whole.
  return { table: gameId, type, ...(seat ? { seat } : WITH_PATCHES) };
}

/** Starts a player's connection to a table, for `useTable` to take over. */
export function approachTable(gameId: string): void {
  openAhead(queryOf(gameId, 'PLAYER'));
}

/** Stays connected to a table while the component is mounted, and goes to the lobby when it cannot. */
export function useTable(
  game: Game,
  gameId: string,
  { type = 'PLAYER', seat, exitPath = LOBBY_PATH }: Role = {},
): TableHandle {
  const { token, refresh } = useSession();
  const { _id: ownId, username, canPlay7wonders } = useUser();
  const invite = useSearchParams()[0].get('invite') ?? undefined;
  const userId = seat ?? ownId;
  const navigate = useNavigate();
  const [snapshot, setSnapshot] = useState<TableSnapshot>({ connection: 'online' });
  const link = useRef<TableLink>(undefined);

  const onExit = useEffectEvent(({ cause, reason }: Exit) => {
    // The server also closes the socket when the token or the right to play is withdrawn.
    if (cause === 'closed' && token) refresh();
    const arrival: Arrival =
      cause === 'lost'
        ? { returnTo: location.pathname + location.search }
        : { message: reason?.message, phrase: reason?.phrase };
    void navigate(cause === 'lost' ? LOBBY_PATH : exitPath, { replace: true, state: arrival });
  });

  useEffect(() => {
    const socket = connect(token, queryOf(gameId, type, seat));
    const stopTelling = token && type === 'PLAYER' ? tellAttention(socket) : undefined;
    const opened = new TableLink(socket, {
      identity: { type, gameId, userId, username, ...(invite && { invite }) },
      neverGivesUp: !canPlay7wonders,
      colors: GAMES[game.key].colors,
      connectionCheckMs: game.connectionCheckMs,
      onChange: setSnapshot,
      onExit: (exit) => onExit(exit),
    });
    link.current = opened;
    return () => {
      stopTelling?.();
      opened.close();
    };
  }, [game, gameId, type, seat, token, userId, username, invite, canPlay7wonders]);

  const serverTime = useCallback(() => link.current?.clock.now() ?? 0, []);
  return { ...snapshot, serverTime, link: () => link.current };
}
