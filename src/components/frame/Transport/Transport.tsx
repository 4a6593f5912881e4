import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import styles from './Transport.module.scss';

export const SPEEDS = [1, 2, 4, 8, 0.5];

export interface Playback {
  step: number;
  isPlaying: boolean;
  speed: number;
}

export interface TransportProps extends Playback {
  /** How many steps there are. */
  length: number;
  onChange: (changes: Partial<Playback>) => void;
  /** Before the buttons. */
  children?: ReactNode;
}

/** Play, pause, step, seek and speed. */
export function Transport({
  step,
  length,
  isPlaying,
  speed,
  onChange,
  children,
}: TransportProps): ReactElement {
  const stepTo = (target: number, glyph: 'back' | 'next', label: string): ReactElement => {
    const exists = target >= 0 && target < length;
    return (
      <Button
        size="square"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && onChange({ step: target, isPlaying: false })}
      >
        <Glyph name={glyph} />
      </Button>
    );
  };
  const restart = !isPlaying && step === length - 1 && { step: 0 };
  return (
    <section lang="fr" aria-label="Lecture" className={styles.transport}>
      {children}
      {stepTo(step - 1, 'back', 'Coup précédent')}
      <Button
        size="square"
        variant="primary"
        aria-label={isPlaying ? 'Pause' : 'Lire'}
        onClick={() => onChange({ isPlaying: !isPlaying, ...restart })}
      >
        <Glyph name={isPlaying ? 'pause' : 'play'} />
      </Button>
      {stepTo(step + 1, 'next', 'Coup suivant')}
      <label className={styles.seek}>
        <span>
          Coup {step} sur {length - 1}
        </span>
        <input
          type="range"
          min={0}
          max={length - 1}
          value={step}
          onChange={(event) => onChange({ step: event.target.valueAsNumber })}
        />
      </label>
      <Button
        size="square"
        aria-label={`Vitesse ×${speed}`}
        className={styles.speed}
        onClick={() => onChange({ speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] })}
      >
        ×{speed}
      </Button>
    </section>
  );
}
