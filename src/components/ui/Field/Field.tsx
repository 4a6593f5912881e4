import { type InputHTMLAttributes, type ReactElement, useId } from 'react';
import styles from './Field.module.scss';

export interface FieldProps extends Omit<
  InputHTMLAttributes<HTMLInputElement>,
  'onChange' | 'value'
> {
  /** Shown above the box, and read as its name. */
  label: string;
  /** The text in the box, which the caller keeps. */
  value: string;
  /** What is wrong with the value. */
  error?: string;
  /** Given the whole text at each keystroke. */
  onChange: (value: string) => void;
}

/** A labelled text box. */
export function Field({ label, error, onChange, ...input }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        autoCapitalize="none"
        spellCheck={false}
        aria-invalid={error !== undefined}
        aria-describedby={error && `${id}-error`}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
      {error && (
        <p id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
