import type { SWRResponse } from 'swr';
import type { PlayerState } from '../../protocol/rest';
import { useSession } from '../session/session';
import type { CallFailure } from './request';
import { useApi } from './useApi';

/** The player's current table and previous games. */
export function usePlayerState(): SWRResponse<PlayerState, CallFailure> {
  const { user } = useSession();
  return useApi(user?.canPlay7wonders ? `/connectedPlayers/${encodeURIComponent(user._id)}` : null);
}
