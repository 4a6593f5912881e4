import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../Button/Button';
import { Glyph } from '../Glyph/Glyph';
import styles from './Stepper.module.scss';

export interface StepperProps {
  /** What is counted. It also names the two buttons. */
  label: string;
  value: number;
  /** The values it may take, in any order. A step goes to the nearest one. */
  values: readonly number[];
  onChange: (value: number) => void;
  /** Drawn in place of the plain value. */
  children?: ReactNode;
  /** The words for the two buttons, in another language than French. */
  words?: { less: string; more: string };
  className?: string;
}

export function Stepper({
  label,
  value,
  values,
  onChange,
  children = value,
  words = { less: 'moins', more: 'plus' },
  className,
}: StepperProps): ReactElement {
  const step = (glyph: 'minus' | 'plus', word: string, target: number): ReactElement => (
    // Not `disabled`, which would drop the keyboard's focus at the end of the range.
    <Button
      size="square"
      aria-label={`${label} : ${word}`}
      aria-disabled={!Number.isFinite(target)}
      onClick={() => Number.isFinite(target) && onChange(target)}
    >
      <Glyph name={glyph} />
    </Button>
  );
  return (
    <div role="group" aria-label={label} className={clsx(styles.stepper, className)}>
      {step('minus', words.less, Math.max(...values.filter((other) => other < value)))}
      <output className={styles.value}>{children}</output>
      {step('plus', words.more, Math.min(...values.filter((other) => other > value)))}
    </div>
  );
}
