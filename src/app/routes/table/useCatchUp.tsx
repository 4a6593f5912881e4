import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type * as Screen from '../../../components/frame/CatchUp/CatchUp';
import type { CatchUpOfferProps } from '../../../components/frame/CatchUpOffer/CatchUpOffer';
import type { Game } from '../../../components/frame/game';
import type { Recording } from '../../../protocol/recording';
import { actionsOf, type GameState, INTRO, playerOf } from '../../../protocol/state';
import { requestInTurn } from '../../api/request';
import { useSession } from '../../session/session';
import { reloadKeepingValues } from '../../storage';

/** A tab that was hidden for this long is come back to, as on a new visit. */
const AWAY_MS = 5 * 60_000;
/** Bots move one after another: their moves are fetched together. */
const LULL_MS = 1500;

/** One return to the table. A new object fetches again. */
type Visit = object;

type Missed = { recording: Recording; screen: typeof Screen } | 'failed' | 'stale';

interface CatchingUp {
  offer?: CatchUpOfferProps;
  /** Takes the game's place while it is open. */
  screen?: ReactElement;
  dismiss: () => void;
}

function onReturnFromAway(listener: () => void): () => void {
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

  useEffect(() => onReturnFromAway(() => setVisit({})), []);
  const missed = found?.visit === current ? found?.missed : undefined;
  const isOpen = current !== undefined && opened === current;
  const latestEntry = state?.log?.at(-1)?.id;
  const isKnown = useEffectEvent(() => typeof missed === 'object');
  // The count follows the moves that are made while it is shown.
  useEffect(() => {
    if (!current || isOpen) return undefined;
    let isWanted = true;
    async function refresh(visit: Visit): Promise<void> {
      const fetched = await fetchMissed(gameId, token);
      if (isWanted && (typeof fetched === 'object' || !isKnown()))
        setFound({ visit, missed: fetched });
    }
    const timer = setTimeout(() => void refresh(current), isKnown() ? LULL_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [current, isOpen, latestEntry, gameId, token]);

  const dismiss = (): void => setVisit(undefined);
  if (!current || !state) return { dismiss };
  if (typeof missed !== 'object') {
    const onOpen = (): void => (missed === 'stale' ? reloadKeepingValues() : setVisit({}));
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
    screen: isOpen ? (
      <screen.CatchUp
        game={game}
        recording={recording}
        isMyTurn={actionsOf(state, userId).length > 0}
        onClose={dismiss}
      />
    ) : undefined,
  };
}
