import { useState } from 'react';
import { at } from '../../catalogue/lists';
import type { LadderProps } from '../../components/portal/statistics/Ladder/Ladder';
import type { LadderAnswer } from '../../protocol/statistics';
import { gamekeys } from '../games';
import { STATISTICS_PATH } from '../paths';
import { useSession } from '../session/session';
import { codeOf } from './request';
import { useApi } from './useApi';

/** The lobby's ladder. A server that names no `served` games has only Terraforming's. */
export function useLadder(served: readonly string[] = []): LadderProps {
  const { user } = useSession();
  const [gamekey, onGameChange] = useState(at(gamekeys, 0));
  const { data, error } = useApi<LadderAnswer>(
    `/ladder/${gamekey === 'terraforming' ? 'terraformingMars' : gamekey}`,
  );
  return {
    entries: data && (data.results ?? []),
    hasFailed: !!error,
    error: codeOf(error),
    userId: user?._id,
    statsHref: STATISTICS_PATH,
    gamekey,
    gamekeys: gamekeys.filter((key) => served.includes(key)),
    onGameChange,
  };
}
