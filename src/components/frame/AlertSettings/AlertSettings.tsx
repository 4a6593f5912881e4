import type { ReactElement } from 'react';
import styles from './AlertSettings.module.scss';

const LABELS = { sound: 'Un son', vibration: 'Une vibration', notification: 'Une notification' };

export type Alert = keyof typeof LABELS;

export interface AlertSettingsProps {
  /** The alerts that this browser can give. */
  available: readonly Alert[];
  settings: Partial<Record<Alert, boolean>>;
  onChange: (alert: Alert, isOn: boolean) => void;
}

/** How to be told that my turn has come while the tab is hidden. */
export function AlertSettings({
  available,
  settings,
  onChange,
}: AlertSettingsProps): ReactElement | null {
  if (available.length === 0) return null;
  return (
    <fieldset className={styles.alerts}>
      <legend>Si mon tour vient quand je suis ailleurs</legend>
      {available.map((alert) => (
        <label key={alert}>
          <input
            type="checkbox"
            checked={settings[alert] ?? false}
            onChange={(event) => onChange(alert, event.target.checked)}
          />
          {LABELS[alert]}
        </label>
      ))}
    </fieldset>
  );
}
