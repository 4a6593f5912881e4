import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { Navigate } from 'react-router-dom';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { useSession } from '../../session/session';
import { savedAlerts } from '../../storage';

/** The server forgets the device too, but may not hear of a logout for a while. */
export function leaveNotifications(): void {
  if (savedAlerts.read()?.notification)
    import('../../notices/device').then(
      (device) => device.leave(),
      () => undefined,
    );
}

export function LogoutRoute(): ReactElement {
  const session = useSession();
  const signOut = useEffectEvent(session.signOut);
  useEffect(() => {
    signOut();
    leaveNotifications();
  }, []);
  return session.status === 'signedOut' ? <Navigate replace to="/" /> : <Loading />;
}
