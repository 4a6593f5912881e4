import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { usePlayerState } from '../../api/usePlayerState';
import { isListed } from '../../games';
import { LOBBY_PATH, tablePath } from '../../paths';
import { Pending } from '../gates/Pending';

/** `/{gamekey}` opens the player's current table, else the lobby. */
export function CurrentTableRoute(): ReactElement {
  const player = usePlayerState();
  const { data, error, isValidating } = player;
  if (isValidating || error || !data) return <Pending call={player} />;
  const { gamekey = '', gameId } = data.currentgame ?? {};
  return (
    <Navigate replace to={isListed(gamekey) && gameId ? tablePath(gamekey, gameId) : LOBBY_PATH} />
  );
}
