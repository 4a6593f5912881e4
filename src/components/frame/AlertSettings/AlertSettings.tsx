import type { ReactElement, ReactNode } from 'react';
import { useText } from '../text';
import styles from './AlertSettings.module.scss';

export type Alert = 'sound' | 'vibration' | 'notification';

export interface AlertSettingsProps {
  /** The alerts that this browser can give. */
  available: readonly Alert[];
  /** Which alerts are ticked. */
  settings: Partial<Record<Alert, boolean>>;
  /** Given the alert that was ticked or unticked. */
  onChange: (alert: Alert, isOn: boolean) => void;
  /** More settings, under these. */
  children?: ReactNode;
}

/** How to be told that my turn has come while the tab is hidden. */
export function AlertSettings({
  available,
  settings,
  onChange,
  children,
}: AlertSettingsProps): ReactElement | null {
  const t = useText();
  if (available.length === 0) return null;
  return (
    <fieldset className={styles.alerts}>
      <legend>{t('alerts.title')}</legend>
      {available.map((alert) => (
        <label key={alert}>
          <input
            type="checkbox"
            checked={settings[alert] ?? false}
            onChange={(event) => onChange(alert, event.target.checked)}
          />
          {t(`alerts.${alert}`)}
        </label>
      ))}
      {children}
    </fieldset>
  );
}
