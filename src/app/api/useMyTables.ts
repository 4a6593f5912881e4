import type { MyTables } from '../../protocol/pace';
import { useSession } from '../session/session';
import { useApi } from './useApi';

const REFRESH_MS = 15_000;

/** For a page that has no socket. Undefined from a server that gives no token, and has no such list. */
export function useMyTables(): MyTables | undefined {
  const { user, token } = useSession();
  const isAsked = token && (user?.canPlay7wonders || user?.invited);
  const call = useApi<MyTables>(isAsked ? '/me/tables' : null, { refreshInterval: REFRESH_MS });
  return call.error ? undefined : call.data;
}
