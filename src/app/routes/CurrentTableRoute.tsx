import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { Loading } from '../../components/portal/Loading/Loading';
import { isGameKey } from '../../protocol/games';
import { usePlayerState } from '../api/usePlayerState';
import { LOBBY_PATH, tablePath } from '../paths';

/** `/{gamekey}` opens the player's current table, else the lobby. */
export function CurrentTableRoute(): ReactElement {
  const { data, error, isValidating } = usePlayerState();
  if (isValidating || (!data && !error)) return <Loading />;
  const { gamekey = '', gameId } = data?.currentgame ?? {};
  return (
    <Navigate replace to={isGameKey(gamekey) && gameId ? tablePath(gamekey, gameId) : LOBBY_PATH} />
  );
}
