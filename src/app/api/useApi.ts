import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import { useSession } from '../session/session';
import { type CallFailure, requestInTurn } from './request';

/** Reads a path of the API as the signed-in user. A null path waits. */
export function useApi<T>(
  path: string | null,
  options?: SWRConfiguration<T, CallFailure>,
): SWRResponse<T, CallFailure> {
  const { user, token } = useSession();
  // The key holds the user, so that the next one to sign in never sees these answers.
  const key = path === null ? null : ([path, user?._id] as const);
  return useSWR<T, CallFailure>(key, () => requestInTurn<T>('GET', path ?? '', { token }), {
    dedupingInterval: 0,
    ...options,
  });
}
