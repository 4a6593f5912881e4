import { lazy, type ReactElement, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import {
  AlertSettings,
  type AlertSettingsProps,
} from '../../components/frame/AlertSettings/AlertSettings';

const TableNotices = lazy(() => import('../notices/TableNotices'));

/** A table's alert settings. What concerns the server is fetched when they are first shown. */
export function TurnAlerts({
  isSlow,
  ...alerts
}: AlertSettingsProps & { isSlow: boolean }): ReactElement {
  return (
    <AlertSettings {...alerts}>
      <ErrorBoundary fallback={null}>
        <Suspense>
          <TableNotices settings={alerts.settings} isSlow={isSlow} />
        </Suspense>
      </ErrorBoundary>
    </AlertSettings>
  );
}
