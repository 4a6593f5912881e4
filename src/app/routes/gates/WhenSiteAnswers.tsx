import type { ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import useSWR from 'swr';
import { usePortalText } from '../../../components/language/catalogue';
import { Loading } from '../../../components/portal/notices/Loading/Loading';
import { SHELL_TEXT } from '../../../components/portal/text/shell/text';
import type { Arrival } from '../../socket/useTable';

const RETRY_MS = 500;

/**
 * A table that loses its server goes to the lobby, whose code that same server holds. A browser
 * never asks again for a module that failed to load, so this waits until the site answers.
 */
export function WhenSiteAnswers(): ReactElement {
  const { key, state } = useLocation();
  const t = usePortalText(SHELL_TEXT);
  const isLost = (state as Arrival | null)?.returnTo !== undefined;
  const { data: isUp } = useSWR(
    isLost ? ['site', key] : null,
    () =>
      fetch('/', { method: 'HEAD', cache: 'no-store' }).then(
        ({ ok }) => ok,
        () => false,
      ),
    { refreshInterval: (answer) => (answer ? 0 : RETRY_MS), dedupingInterval: 0 },
  );
  return isLost && !isUp ? <Loading>{t('offline')}</Loading> : <Outlet />;
}
