import { useState } from 'react';
import type { SoundName } from '../../components/frame/game';
import type { SoundSwitchProps } from '../../components/frame/SoundSwitch/SoundSwitch';
import { stored } from '../storage';
import { type Note, playNotes, wakeAudio } from './audio';
import { useAudioUnlock } from './useAudioUnlock';

const saved = stored<{ isOn: boolean }>('localStorage', 'tablee.sounds');

const run = (pitches: number[], step: number, note: Omit<Note, 'hertz' | 'at'>): Note[] =>
  pitches.map((hertz, index) => ({ ...note, hertz, at: index * step }));

const SOUNDS: Record<SoundName, Note[]> = {
  card: run([900], 0, { to: 300, length: 0.07, volume: 0.05, type: 'triangle' }),
  piece: run([240], 0, { to: 110, length: 0.12, volume: 0.14 }),
  coins: run([1976, 2637], 0.06, { length: 0.2, volume: 0.03 }),
  war: run([130, 130, 110], 0.2, { to: 50, length: 0.35, volume: 0.2 }),
  fanfare: run([392, 523, 659, 784], 0.11, { length: 0.5, volume: 0.06, type: 'triangle' }),
};

/** The game's sounds, which are off until this browser's owner turns them on. */
export function useSounds(): SoundSwitchProps & { onSound?: (name: SoundName) => void } {
  const [isOn, setOn] = useState(() => saved.read()?.isOn === true);

  useAudioUnlock(isOn);

  return {
    isOn,
    onChange(next) {
      saved.write({ isOn: next });
      setOn(next);
      if (next) playNotes(SOUNDS.coins);
    },
    // Notes given to a sleeping context would all sound together when it wakes.
    onSound: isOn
      ? (name) => wakeAudio().state === 'running' && playNotes(SOUNDS[name])
      : undefined,
  };
}
