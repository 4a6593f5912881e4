import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { Unreachable } from '../../../components/portal/notices/Unreachable/Unreachable';
import { queryString } from '../../api/queryString';
import { useSession } from '../../session/session';

interface GuardProps {
  /** `admin` only asks for a sign-in: the hunt's guests rely on that, and the server does the rest. */
  needs: 'signIn' | 'admin' | 'boardGames';
}

export function Guard({ needs }: GuardProps): ReactElement {
  const { status, user, error, refresh } = useSession();
  const { pathname, search } = useLocation();
  if (status === 'checking') return <Loading />;
  if (status === 'unreachable') return <Unreachable error={error} onRetry={refresh} />;
  if (user && (needs !== 'boardGames' || user.canPlay7wonders)) return <Outlet />;
  return <Navigate replace to={`/login${queryString({ from: pathname + search })}`} />;
}
