import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { MyTables } from '../../protocol/pace';
import { type LobbyGames, type LobbyTables, NO_TABLE } from '../../protocol/socket';
import { useSession } from '../session/session';
import { ask, type ClientSocket, connect } from './connect';

const RETRY_MS = 3000;

export interface LobbyFeed {
  connection: 'connecting' | 'online' | 'offline';
  games?: LobbyGames;
  /** Only from a server that has table details. */
  details?: LobbyTables;
  mine?: MyTables;
  refusedLeave?: { gameId: string | undefined; code: string };
}

/** Changes when a seat is taken or freed at one of the player's tables, or one starts or ends. */
function seatingIn({ tables }: MyTables): string {
  const seatings = tables.map(({ gameId, status, players }) => [
    gameId,
    status,
    players.map(({ bot }) => bot),
  ]);
  return JSON.stringify(seatings.sort());
}

/**
 * The live list of tables. `onChange` is called when the player's own may have changed. With a
 * server that does not list those, that is whenever any table has.
 */
export function useLobby(
  onChange: () => void,
): LobbyFeed & { leave: (gameId: string | undefined) => void } {
  const { token, refresh } = useSession();
  const [feed, setFeed] = useState<LobbyFeed>({ connection: 'connecting' });
  const current = useRef<ClientSocket>(undefined);
  const notify = useEffectEvent(onChange);
  const checkSession = useEffectEvent(refresh);

  useEffect(() => {
    const socket = connect(token, { table: NO_TABLE });
    const update = (changes: Partial<LobbyFeed>): void =>
      setFeed((previous) => ({ ...previous, ...changes }));
    let retry: ReturnType<typeof setTimeout> | undefined;
    let seating: string | undefined;
    const onInterruption = (): void => {
      seating = undefined;
      update({ connection: 'offline' });
      if (socket.active) return;
      // The server turned the socket away, and socket.io has stopped trying.
      if (token) checkSession();
      retry = setTimeout(() => socket.connect(), RETRY_MS);
    };
    socket.on('connect', () => update({ connection: 'online' }));
    socket.on('disconnect', onInterruption).on('connect_error', onInterruption);
    socket.on('tables', (details) => update({ details }));
    socket.on('my_tables', (mine) => {
      update({ mine });
      const former = seating;
      seating = seatingIn(mine);
      if (seating !== former) notify();
    });
    socket.on('games', (games) => {
      update({ games });
      if (seating === undefined) notify();
    });
    current.current = socket;
    return () => {
      clearTimeout(retry);
      socket.off().disconnect();
    };
  }, [token]);

  return {
    ...feed,
    leave(gameId) {
      const socket = current.current;
      if (!socket) return;
      setFeed((previous) => ({ ...previous, refusedLeave: undefined }));
      ask(
        socket,
        (acknowledge) => socket.emit('leave', { gameId }, acknowledge),
        (outcome) => {
          const refusedLeave = outcome.ok ? undefined : { gameId, code: outcome.code };
          setFeed((previous) => ({ ...previous, refusedLeave }));
          onChange();
        },
      );
    },
  };
}
