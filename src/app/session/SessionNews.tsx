import { type ReactElement, useEffect, useRef } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';
import { AccountNews } from '../../components/portal/accounts/AccountNews/AccountNews';
import { useSession } from './session';

/** The session's news follows redirections, and stays until the user goes to another page. */
export function SessionNews(): ReactElement | undefined {
  const { news, user, announce } = useSession();
  const { key } = useLocation();
  const isRedirected = useNavigationType() === 'REPLACE';
  const shownAt = useRef(key);
  useEffect(() => {
    if (shownAt.current !== key && !isRedirected) announce(undefined);
    shownAt.current = key;
  }, [key, isRedirected, announce]);
  return news && <AccountNews event={news} email={user?.email} />;
}
