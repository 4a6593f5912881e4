import type { ReactElement } from 'react';
import { HuntLogin } from '../../components/hunt/HuntLogin/HuntLogin';
import { Loading } from '../../components/portal/Loading/Loading';
import { config } from '../config';
import { HuntScreens } from '../hunt/HuntScreens';
import { useGuest } from '../hunt/useGuest';
import { usePageTitle } from '../usePageTitle';

export default function HuntRoute(): ReactElement {
  const { guest, isResuming, error, login, logout, update } = useGuest();
  usePageTitle('Énigmes');
  if (isResuming) return <Loading />;
  return (
    <main>
      {guest ? (
        <HuntScreens {...guest} onUser={update} onLogout={logout} />
      ) : (
        <HuntLogin guests={config.huntGuests ?? []} error={error} onLogin={login} />
      )}
    </main>
  );
}
