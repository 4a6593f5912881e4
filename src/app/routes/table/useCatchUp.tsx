import { type ReactElement, useEffect, useState } from 'react';
import type * as Screen from '../../../components/frame/CatchUp/CatchUp';
import type { CatchUpOfferProps } from '../../../components/frame/CatchUpOffer/CatchUpOffer';
import type { Game } from '../../../components/frame/game';
import type { Recording } from '../../../protocol/recording';
import { actionsOf, type GameState, INTRO, playerOf } from '../../../protocol/state';
import { requestInTurn } from '../../api/request';
import { useSession } from '../../session/session';

/** A tab that was hidden for this long is come back to, as on a new visit. */
const AWAY_MS = 5 * 60_000;

/** One return to the table. A new object fetches again. */
type Visit = object;

type Missed = { recording: Recording; screen: typeof Screen } | 'failed' | 'stale';

interface CatchingUp {
  offer?: CatchUpOfferProps;
  /** Takes the game's place while it is open. */
  screen?: ReactElement;
  dismiss: () => void;
}

function onLongAwaitedReturn(listener: () => void): () => void {
  let hiddenAt = document.visibilityState === 'hidden' ? Date.now() : Infinity;
  function follow(): void {
    if (document.visibilityState === 'hidden') hiddenAt = Date.now();
    else if (Date.now() - hiddenAt >= AWAY_MS) listener();
  }
  document.addEventListener('visibilitychange', follow);
  return () => document.removeEventListener('visibilitychange', follow);
}

async function fetchMissed(gameId: string, token: string | undefined): Promise<Missed> {
  const path = `/tables/${encodeURIComponent(gameId)}/since`;
  const recording = await requestInTurn<Recording>('GET', path, { token }).catch(() => undefined);
  if (!recording?.steps?.length) return 'failed';
  return import('../../../components/frame/CatchUp/CatchUp').then(
    (screen) => ({ recording, screen }),
    // A browser does not fetch a failed module again before a reload.
    () => 'stale',
  );
}

/** Offers a slow table's player, each time that they come back, what happened since their last move. */
export function useCatchUp(
  game: Game,
  gameId: string,
  state: GameState | undefined,
  userId: string,
): CatchingUp {
  const { token } = useSession();
  const [visit, setVisit] = useState<Visit | undefined>({});
  const [found, setFound] = useState<{ visit: Visit; missed: Missed }>();
  const [opened, setOpened] = useState<Visit>();
  const isSlow = state?.table?.pace === 'slow' && playerOf(state, userId) !== undefined;
  // Whoever sees the game start has missed nothing.
  if (visit && state && (!isSlow || state.state === INTRO || !state.log?.length))
    setVisit(undefined);
  const current = isSlow ? visit : undefined;

  useEffect(() => onLongAwaitedReturn(() => setVisit({})), []);
  useEffect(() => {
    if (current)
      void fetchMissed(gameId, token).then((missed) => setFound({ visit: current, missed }));
  }, [current, gameId, token]);

  const dismiss = (): void => setVisit(undefined);
  if (!current || !state) return { dismiss };
  const missed = found?.visit === current ? found.missed : undefined;
  if (typeof missed !== 'object') {
    const onOpen = (): void => (missed === 'stale' ? location.reload() : setVisit({}));
    return {
      dismiss,
      offer: { missed: missed ? 'failed' : 'loading', onOpen, onDismiss: dismiss },
    };
  }
  const { recording, screen } = missed;
  return {
    dismiss,
    offer: {
      missed: recording.steps.length - 1,
      onOpen: () => setOpened(current),
      onDismiss: dismiss,
    },
    screen:
      opened === current ? (
        <screen.CatchUp
          game={game}
          recording={recording}
          isMyTurn={actionsOf(state, userId).length > 0}
          onClose={dismiss}
        />
      ) : undefined,
  };
}
