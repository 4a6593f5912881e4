import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { Unreachable } from '../../../components/portal/notices/Unreachable/Unreachable';
import { JOIN_PATH } from '../../../protocol/invitation';
import { queryString } from '../../api/queryString';
import { useSession } from '../../session/session';

interface GuardProps {
  /**
   * `admin` only asks for a sign-in: the hunt's guests rely on that, and the server does the rest.
   * `table` is `boardGames`, or a seat by invitation.
   */
  needs: 'signIn' | 'admin' | 'boardGames' | 'table';
}

export function Guard({ needs }: GuardProps): ReactElement {
  const { status, user, error, refresh } = useSession();
  const { pathname, search, state } = useLocation();
  if (status === 'checking') return <Loading />;
  if (status === 'unreachable') return <Unreachable error={error} onRetry={refresh} />;
  const isAboutGames = needs === 'boardGames' || needs === 'table';
  if (isAboutGames ? user?.canPlay7wonders : user && !user.guest) return <Outlet />;
  if (isAboutGames && user?.invited)
    return needs === 'table' ? <Outlet /> : <Navigate replace to={JOIN_PATH} state={state} />;
  return <Navigate replace to={`/login${queryString({ from: pathname + search })}`} />;
}
