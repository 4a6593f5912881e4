import { type ReactElement, useMemo, useSyncExternalStore } from 'react';
import { HuntLogin } from '../../../components/hunt/HuntLogin/HuntLogin';
import { HuntWaiting } from '../../../components/hunt/HuntWaiting/HuntWaiting';
import { config } from '../../config';
import { GuestLink } from '../../hunt/GuestLink';
import { HuntScreens } from '../../hunt/HuntScreens';
import { withAddresses } from '../../hunt/media';
import { useUser } from '../../session/session';
import { usePageTitle } from '../../usePageTitle';

export default function HuntRoute(): ReactElement {
  const { _id: account } = useUser();
  const link = useMemo(() => new GuestLink(account), [account]);
  const state = useSyncExternalStore(link.open, () => link.state);
  const { user, credentials, error, expired } = state;
  usePageTitle('Énigmes');
  return (
    <main key={account}>
      {user ? (
        <HuntScreens {...state} link={link} user={withAddresses(user)} />
      ) : credentials ? (
        <HuntWaiting title="Les énigmes" error={error} onRetry={() => void link.catchUp()} />
      ) : (
        <HuntLogin
          guests={config.huntGuests ?? []}
          error={error}
          expired={expired}
          onLogin={(given) => void link.login(given)}
        />
      )}
    </main>
  );
}
