import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import type { TableInfo } from '../../../protocol/state';
import { queryString } from '../../api/queryString';
import { MONITOR_PATH, tablePath } from '../../paths';

/** One quick finger must not take the results from those who are still reading them. */
const READING_MS = 10_000;

/** Takes a television to the rematch: soon after the first player, and at once with the second. */
export function useFollowRematch(gamekey: string, rematch: TableInfo['rematch']): void {
  const navigate = useNavigate();
  const path =
    rematch &&
    MONITOR_PATH + tablePath(gamekey, rematch.gameId) + queryString({ invite: rematch.invite });
  const isAlone = rematch?.ready.length === 1;
  useEffect(() => {
    if (!path) return undefined;
    const timer = setTimeout(
      () => void navigate(path, { replace: true }),
      isAlone ? READING_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [path, isAlone, navigate]);
}
