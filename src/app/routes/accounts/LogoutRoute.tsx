import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { Navigate } from 'react-router-dom';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { useSession } from '../../session/session';

export function LogoutRoute(): ReactElement {
  const session = useSession();
  const signOut = useEffectEvent(session.signOut);
  useEffect(() => signOut(), []);
  return session.status === 'signedOut' ? <Navigate replace to="/" /> : <Loading />;
}
