import type { ReactElement } from 'react';
import { useText } from '../text';
import styles from './SoundSwitch.module.scss';

export interface SoundSwitchProps {
  /** Whether the table plays its sounds. */
  isOn: boolean;
  /** Given the opposite of `isOn`, at each press. */
  onChange: (isOn: boolean) => void;
}

/** Turns the sounds of cards, pieces and coins on or off. */
export function SoundSwitch({ isOn, onChange }: SoundSwitchProps): ReactElement {
  const t = useText();
  return (
    <button
      type="button"
      role="switch"
      aria-checked={isOn}
      className={styles.switch}
      onClick={() => onChange(!isOn)}
    >
      {t('sounds')}
    </button>
  );
}
