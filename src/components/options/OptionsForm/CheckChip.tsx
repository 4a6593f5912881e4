import { type ReactElement, type ReactNode, useId } from 'react';
import { Glyph } from '../../ui/Glyph/Glyph';
import styles from './OptionsForm.module.scss';

interface CheckChipProps {
  label: string;
  checked: boolean;
  disabled: boolean;
  onChange: (checked: boolean) => void;
  /** What it does. */
  children: ReactNode;
}

export function CheckChip({ label, onChange, children, ...state }: CheckChipProps): ReactElement {
  const noteId = useId();
  return (
    <div className={styles.switch}>
      <label>
        <input
          type="checkbox"
          aria-describedby={noteId}
          onChange={(event) => onChange(event.target.checked)}
          {...state}
        />
        <span>
          <Glyph name={state.checked ? 'check' : 'plus'} /> {label}
        </span>
      </label>
      <small id={noteId}>{children}</small>
    </div>
  );
}
