import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { MonitorSetup } from '../../../components/portal/lobby/MonitorSetup/MonitorSetup';
import type { Televisions } from '../../../protocol/rest';
import { codeOf } from '../../api/request';
import { useApi } from '../../api/useApi';
import { useNewTable } from '../../api/useNewTable';
import { useTableSearch } from '../../api/useTableSearch';
import { gamekeys } from '../../games';
import { LOBBY_PATH, MONITOR_PATH, tablePath } from '../../paths';
import { useSession } from '../../session/session';
import { useArrivalMessage } from '../../socket/useArrivalMessage';
import { usePageTitle } from '../../usePageTitle';

/** Tables close by themselves, and one whose creation got no answer may exist. */
const REFRESH_MS = 5000;

export default function MonitorSetupRoute(): ReactElement {
  const { token } = useSession();
  const creation = useNewTable();
  const search = useTableSearch(MONITOR_PATH);
  const televisions = useApi<Televisions>(token ? '/me/televisions' : null, {
    refreshInterval: REFRESH_MS,
  });
  const message = useArrivalMessage();
  usePageTitle('Smart TV');
  // A server that gives no token cannot create tables either.
  if (!token) return <Navigate replace to={LOBBY_PATH} />;
  return (
    <MonitorSetup
      {...creation}
      gamekeys={gamekeys}
      error={creation.error ?? (televisions.error && codeOf(televisions.error))}
      search={search}
      message={message}
      tables={televisions.data?.tables.map((table) => ({
        ...table,
        href: MONITOR_PATH + tablePath(table.gamekey, table.gameId),
      }))}
      backHref={LOBBY_PATH}
    />
  );
}
