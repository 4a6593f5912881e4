import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { useGameText } from '../../language/catalogue';
import { Button } from '../Button/Button';
import { Glyph } from '../Glyph/Glyph';
import { COMMON_TEXT } from '../text';
import styles from './Stepper.module.scss';

export interface StepperProps {
  /** What is counted. It also names the two buttons. */
  label: string;
  /** Tells it from the screen's other steppers, when a move is lit. */
  name?: string;
  /** The number between the two buttons, which the caller keeps. */
  value: number;
  /** The values it may take, in any order. A step goes to the nearest one. */
  values: readonly number[];
  /** Given the number that − or + leads to. */
  onChange: (value: number) => void;
  /** Drawn in place of the plain value. */
  children?: ReactNode;
  /** The words for the two buttons, in place of those of the table's language. */
  words?: { less: string; more: string };
  /** Added to its outer element, to place or size it. */
  className?: string;
}

export function Stepper({
  label,
  name = 'count',
  value,
  values,
  onChange,
  children = value,
  words,
  className,
}: StepperProps): ReactElement {
  const t = useGameText(COMMON_TEXT);
  const step = (glyph: 'minus' | 'plus', direction: string, target: number): ReactElement => (
    // Not `disabled`, which would drop the keyboard's focus at the end of the range.
    <Button
      size="square"
      aria-label={t('stepper.button', { label, direction })}
      aria-disabled={!Number.isFinite(target)}
      data-control={`${glyph}:${name}`}
      onClick={() => Number.isFinite(target) && onChange(target)}
    >
      <Glyph name={glyph} />
    </Button>
  );
  return (
    <div role="group" aria-label={label} className={clsx(styles.stepper, className)}>
      {step(
        'minus',
        words?.less ?? t('stepper.less'),
        Math.max(...values.filter((other) => other < value)),
      )}
      <output className={styles.value}>{children}</output>
      {step(
        'plus',
        words?.more ?? t('stepper.more'),
        Math.min(...values.filter((other) => other > value)),
      )}
    </div>
  );
}
