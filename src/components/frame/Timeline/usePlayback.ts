import { useEffect, useState } from 'react';
import type { Playback } from '../Transport/Transport';

const STEP_MS = 1000;
const FASTEST_WITH_MOTION = 2;

interface Player extends Playback {
  /** Only a single step forward, at a speed that the eye can follow, has motion. */
  skipsMotion: boolean;
  onChange: (changes: Partial<Playback>) => void;
}

/** Where a recording of `length` steps stands, moving on by itself while it plays. */
export function usePlayback(length: number, initialStep = 0): Player {
  const [playback, setPlayback] = useState<Playback>({
    step: initialStep,
    isPlaying: false,
    speed: 1,
  });
  const { speed } = playback;
  const step = Math.min(playback.step, length - 1);
  const isPlaying = playback.isPlaying && step < length - 1;

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(
      () => setPlayback((current) => ({ ...current, step: step + 1 })),
      STEP_MS / speed,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, step, speed]);

  const [stride, setStride] = useState({ to: step, by: 0 });
  if (stride.to !== step) setStride({ to: step, by: step - stride.to });
  return {
    step,
    speed,
    isPlaying,
    skipsMotion: stride.by !== 1 || (isPlaying && speed > FASTEST_WITH_MOTION),
    onChange: (changes) => setPlayback({ ...playback, isPlaying, ...changes }),
  };
}
