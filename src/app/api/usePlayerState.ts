import type { SWRResponse } from 'swr';
import type { PlayerState, User } from '../../protocol/rest';
import { useSession } from '../session/session';
import type { CallFailure } from './request';
import { useApi } from './useApi';

export function playerPath({ _id }: User): string {
  return `/connectedPlayers/${encodeURIComponent(_id)}`;
}

/** The player's current table and previous games. */
export function usePlayerState(): SWRResponse<PlayerState, CallFailure> {
  const { user } = useSession();
  return useApi(user?.canPlay7wonders || user?.invited ? playerPath(user) : null);
}
