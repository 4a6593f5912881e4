import { type ReactElement, Suspense, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { GameState } from '../../protocol/state';
import type { Game, MotionProps } from './game';

interface Props<S extends GameState> extends Pick<MotionProps<S>, 'userId' | 'onSound'> {
  Motion: Game<S>['Motion'];
  state: S | undefined;
  skipsMotion?: boolean;
  /** The first state after a lost link jumps over what was missed. */
  connection?: 'online' | 'reconnecting';
}

/** Hands a game's `Motion` each state with the one before. Its code is fetched at the first move. */
export function Movement<S extends GameState>({
  Motion,
  state,
  skipsMotion,
  connection,
  ...rest
}: Props<S>): ReactElement | null {
  const [seen, setSeen] = useState<{
    state: S | undefined;
    before?: S;
    hasGap?: boolean;
    hasMoved?: boolean;
  }>({ state });
  if (seen.state !== state) {
    const follows = seen.state?.board !== undefined && !seen.hasGap && !skipsMotion;
    setSeen({
      state,
      before: follows ? seen.state : undefined,
      hasMoved: seen.hasMoved || follows,
    });
  } else if (connection === 'reconnecting' && !seen.hasGap) setSeen({ ...seen, hasGap: true });
  if (!Motion || !state || !seen.hasMoved) return null;
  return (
    <ErrorBoundary resetKeys={[state]} fallback={null}>
      <Suspense>
        <Motion {...rest} before={seen.before} state={state} />
      </Suspense>
    </ErrorBoundary>
  );
}
