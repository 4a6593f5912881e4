import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Glyph } from '../Glyph/Glyph';
import styles from './Choice.module.scss';

export interface ChoiceProps {
  /** The bold first line, which says what it does. */
  title: ReactNode;
  /** A second line. When the choice is disabled, it says why. */
  detail?: ReactNode;
  /** Drawn before the title: a token, a mark or a thumbnail. */
  leading?: ReactNode;
  /** Drawn at the end: usually a price. */
  trailing?: ReactNode;
  /** Leave it out for a row that acts at once. */
  selected?: boolean;
  /** Draws it dashed, and ignores presses. Say why in `detail`. */
  disabled?: boolean;
  /** Called when the row is pressed, anywhere on it. */
  onClick: () => void;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** One option of a list: outlined and ticked when selected, dashed when disabled. */
export function Choice({
  title,
  detail,
  leading,
  trailing,
  selected,
  className,
  ...rest
}: ChoiceProps): ReactElement {
  return (
    <button
      type="button"
      className={clsx(styles.choice, className)}
      aria-pressed={selected}
      {...rest}
    >
      {leading}{' '}
      <span className={styles.text}>
        <b>{title}</b> {detail && <small>{detail}</small>}
      </span>{' '}
      {trailing}
      {selected && (
        <span className={styles.tick}>
          <Glyph name="check" />
        </span>
      )}
    </button>
  );
}
