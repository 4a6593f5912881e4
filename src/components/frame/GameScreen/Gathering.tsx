import { lazy, type ReactElement, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { RoomControls } from '../../room/WaitingRoom/WaitingRoom';
import { Intro, type IntroProps } from '../Intro/Intro';
import { PleaseWait } from '../PleaseWait/PleaseWait';

const WaitingRoom = lazy(async () => ({
  default: (await import('../../room/WaitingRoom/WaitingRoom')).WaitingRoom,
}));

/** The waiting room. The plain intro stands for it without `room`, or if it cannot be fetched. */
export function Gathering({ room, ...props }: IntroProps & { room?: RoomControls }): ReactElement {
  const intro = <Intro {...props} />;
  return room ? (
    <ErrorBoundary fallback={intro}>
      <Suspense fallback={<PleaseWait gamekey={props.gamekey} />}>
        <WaitingRoom {...props} {...room} />
      </Suspense>
    </ErrorBoundary>
  ) : (
    intro
  );
}
