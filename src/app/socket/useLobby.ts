import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type LobbyGames, type LobbyTables, NO_TABLE } from '../../protocol/socket';
import { useSession } from '../session/session';
import { type ClientSocket, connect, sendNow } from './connect';

export interface LobbyFeed {
  connection: 'connecting' | 'online' | 'offline';
  games?: LobbyGames;
  /** Only from a server that has table details. */
  details?: LobbyTables;
}

/** The live list of tables. `onChange` is called whenever the server sends it. */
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
    const onInterruption = (): void => {
      update({ connection: 'offline' });
      if (!socket.active && token) checkSession();
    };
    socket.on('connect', () => update({ connection: 'online' }));
    socket.on('disconnect', onInterruption).on('connect_error', onInterruption);
    socket.on('tables', (details) => update({ details }));
    socket.on('games', (games) => {
      update({ games });
      notify();
    });
    current.current = socket;
    return () => void socket.off().disconnect();
  }, [token]);

  return {
    ...feed,
    leave(gameId) {
      if (current.current)
        sendNow(current.current, (socket) => socket.emit('leave', { gameId }, onChange));
    },
  };
}
