import clsx from 'clsx';
import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './Segmented.module.scss';

export interface SegmentedProps<Value extends string | number> {
  /** The setting's name, at the start of the row. */
  label: string;
  /** For a row that says already what is being set. Screen readers still get the label. */
  hidesLabel?: boolean;
  /** The choice that is filled in. */
  value: Value;
  /** In the order shown. A disabled one is dashed. */
  choices: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  /** A line under the row, which says what the choice means. */
  note?: ReactNode;
  /** Given the value that was picked. */
  onChange: (value: Value) => void;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** A setting's name, and its few values side by side as radio buttons. */
export function Segmented<Value extends string | number>({
  label,
  hidesLabel,
  value,
  choices,
  note,
  onChange,
  className,
}: SegmentedProps<Value>): ReactElement {
  const id = useId();
  return (
    <div
      role="radiogroup"
      aria-labelledby={`${id}-label`}
      aria-describedby={note ? `${id}-note` : undefined}
      className={clsx(styles.row, className)}
    >
      <b id={`${id}-label`} hidden={hidesLabel}>
        {label}
      </b>
      <div className={styles.track}>
        {choices.map((choice) => (
          <label key={choice.value}>
            <input
              type="radio"
              name={id}
              checked={choice.value === value}
              disabled={choice.disabled}
              onChange={() => onChange(choice.value)}
            />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
      {note && <small id={`${id}-note`}>{note}</small>}
    </div>
  );
}
