import { useState } from 'react';
import { at } from '../../catalogue/lists';
import type { LadderProps } from '../../components/portal/statistics/Ladder/Ladder';
import type { LadderAnswer } from '../../protocol/statistics';
import { gamekeys } from '../games';
import { STATISTICS_PATH } from '../paths';
import { useSession } from '../session/session';
import { codeOf } from './request';
import { useApi } from './useApi';

const FIRST_LINES = 50;

/** The lobby's ladder. A server that names no `served` games has only Terraforming's. */
export function useLadder(served: readonly string[] = []): LadderProps {
  const { user, token } = useSession();
  const [asked, ask] = useState({ gamekey: at(gamekeys, 0), limit: FIRST_LINES });
  const { gamekey, limit } = asked;
  const path = `/ladder/${gamekey === 'terraforming' ? 'terraformingMars' : gamekey}`;
  // A server that gives no token knows only the whole ladder.
  const { data, error, mutate } = useApi<LadderAnswer>(token ? `${path}?limit=${limit}` : path, {
    keepPreviousData: limit > FIRST_LINES,
  });
  const showMore = (): void => (error ? void mutate() : ask({ gamekey, limit: limit * 2 }));
  return {
    entries: data && (data.results ?? []),
    own: data?.own,
    onMore: data?.hasMore ? showMore : undefined,
    hasFailed: !!error,
    error: codeOf(error),
    userId: user?._id,
    statsHref: STATISTICS_PATH,
    gamekey,
    gamekeys: gamekeys.filter((key) => served.includes(key)),
    onGameChange: (chosen) => ask({ gamekey: chosen, limit: FIRST_LINES }),
  };
}
