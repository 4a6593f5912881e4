import { type ReactElement, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { usePortalText } from '../../../components/language/catalogue';
import { AccountDeleted } from '../../../components/portal/settings/AccountDeleted/AccountDeleted';
import { SETTINGS_TEXT } from '../../../components/portal/text/settings/text';
import { useSession } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';
import { Guard } from '../gates/Guard';
import { AccountSettings } from './AccountSettings';
import { leaveNotifications } from './LogoutRoute';

/** It guards itself: it is open to guests, and stays once its account is gone. */
export default function AccountRoute(): ReactElement {
  const { user, token, signOut } = useSession();
  const [isDeleted, setDeleted] = useState(false);
  usePageTitle(usePortalText(SETTINGS_TEXT)('title'));

  if (!user) return isDeleted ? <AccountDeleted /> : <Guard needs="signIn" />;
  // A server that gives no token has none of these calls.
  if (!token) return <Navigate replace to="/" />;
  return (
    <AccountSettings
      key={user._id}
      user={user}
      token={token}
      onDeleted={() => {
        setDeleted(true);
        signOut();
        leaveNotifications();
        window.scrollTo(0, 0);
      }}
    />
  );
}
