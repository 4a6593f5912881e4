import { useEffect } from 'react';
import { wakeAudio } from './audio';

/** After a reload or an interruption, a browser allows sound again only from a tap. */
export function useAudioUnlock(isWanted: boolean): void {
  useEffect(() => {
    // A listener of its own: one shared function would be removed for every caller at once.
    const unlock = (): void => void wakeAudio();
    if (isWanted && 'AudioContext' in window) document.addEventListener('click', unlock);
    return () => document.removeEventListener('click', unlock);
  }, [isWanted]);
}
