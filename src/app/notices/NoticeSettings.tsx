import { lazy, type ReactElement, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';

const LobbyNotices = lazy(() => import('./LobbyNotices'));

/** Invites a player to be told of their turns, and holds the switches. The lobby does not wait for it. */
export function NoticeSettings(): ReactElement {
  return (
    <ErrorBoundary fallback={null}>
      <Suspense>
        <LobbyNotices />
      </Suspense>
    </ErrorBoundary>
  );
}
