import { type ReactElement, type ReactNode, useRef } from 'react';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { useText } from '../text';
import styles from './Transport.module.scss';
import { useArrowKeys } from './useArrowKeys';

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
  /** Left and right step from anywhere that has no use of its own for them. */
  takesArrowKeys?: boolean;
  /** Enter then plays at once, and up and down go through the buttons. */
  hasRemote?: boolean;
  /** Gives the focus to Play as it appears. It does with a remote. */
  takesFocus?: boolean;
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
  takesArrowKeys = false,
  hasRemote = false,
  takesFocus = hasRemote,
  children,
}: TransportProps): ReactElement {
  const t = useText();
  const bar = useRef<HTMLElement>(null);
  useArrowKeys(bar, {
    isOn: takesArrowKeys,
    hasRemote,
    takesFocus,
    onStep: (by) =>
      onChange({ step: Math.max(0, Math.min(length - 1, step + by)), isPlaying: false }),
  });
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
  const rate = speed.toLocaleString(t.language);
  const restart = !isPlaying && step === length - 1 && { step: 0 };
  return (
    <section
      ref={bar}
      lang={t.language}
      aria-label={t('replay.controls')}
      className={styles.transport}
    >
      {children}
      {stepTo(step - 1, 'back', t('replay.previous'))}
      <Button
        size="square"
        variant="primary"
        data-first
        aria-label={isPlaying ? t('replay.pause') : t('replay.play')}
        onClick={() => onChange({ isPlaying: !isPlaying, ...restart })}
      >
        <Glyph name={isPlaying ? 'pause' : 'play'} />
      </Button>
      {stepTo(step + 1, 'next', t('replay.next'))}
      <label className={styles.seek}>
        <span>{t('replay.position', { step, last: length - 1 })}</span>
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
        aria-label={t('replay.speed', { speed: rate })}
        className={styles.speed}
        onClick={() => onChange({ speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] })}
      >
        ×{rate}
      </Button>
    </section>
  );
}
