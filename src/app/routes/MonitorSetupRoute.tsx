import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { GAMES } from '../../catalogue/games';
import { MonitorSetup } from '../../components/portal/MonitorSetup/MonitorSetup';
import { useNewTable } from '../api/useNewTable';
import { PLAYABLE_GAMES } from '../loadGame';
import { LOBBY_PATH } from '../paths';
import { useSession } from '../session/session';
import { usePageTitle } from '../usePageTitle';

export default function MonitorSetupRoute(): ReactElement {
  const { token } = useSession();
  const creation = useNewTable();
  usePageTitle('Smart TV');
  // A server that gives no token cannot create tables either.
  if (!token) return <Navigate replace to={LOBBY_PATH} />;
  return (
    <MonitorSetup
      {...creation}
      gamekeys={PLAYABLE_GAMES.filter((key) => !GAMES[key].preview)}
      backHref={LOBBY_PATH}
    />
  );
}
