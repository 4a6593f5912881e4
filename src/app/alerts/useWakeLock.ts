import { useEffect } from 'react';
import { useIsHidden } from './useTurnAlert';

/** Keeps the screen on. A browser drops the lock of a hidden tab, so it is taken again on return. */
export function useWakeLock(isWanted: boolean): void {
  const isHidden = useIsHidden();
  useEffect(() => {
    if (!isWanted || isHidden || !('wakeLock' in navigator)) return undefined;
    const lock = navigator.wakeLock.request('screen').catch(() => undefined);
    return () => void lock.then((held) => held?.release()).catch(() => undefined);
  }, [isWanted, isHidden]);
}
