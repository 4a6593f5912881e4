import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import type { AlertSettingsProps } from '../../components/frame/AlertSettings/AlertSettings';
import { actionsOf, type GameState } from '../../protocol/state';
import { fireAlerts } from './signals';

function watchVisibility(notify: () => void): () => void {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}

export function useIsHidden(): boolean {
  return useSyncExternalStore(watchVisibility, () => document.visibilityState === 'hidden');
}

/** Fires the chosen alerts once when my turn comes in a hidden tab. Returns whether it waits there. */
export function useTurnAlert(
  state: GameState | undefined,
  userId: string,
  message: [title: string, body: string],
  settings: AlertSettingsProps['settings'],
): boolean {
  const isHidden = useIsHidden();
  const actions = state ? actionsOf(state, userId) : [];
  // In a game of simultaneous turns, one turn can follow another with no wait between them.
  const turn =
    actions.length > 0 ? (actions[0]?.offerId?.split('.')[0] ?? state?.state) : undefined;

  const fire = useEffectEvent(() => {
    if (isHidden) fireAlerts(settings, ...message);
  });
  useEffect(() => {
    if (turn !== undefined) fire();
  }, [turn]);

  return isHidden && turn !== undefined;
}
