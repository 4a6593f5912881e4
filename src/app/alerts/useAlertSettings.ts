import { useState } from 'react';
import type { Alert, AlertSettingsProps } from '../../components/frame/AlertSettings/AlertSettings';
import { stored } from '../storage';
import { availableAlerts, SIGNALS } from './signals';
import { useAudioUnlock } from './useAudioUnlock';

type Settings = AlertSettingsProps['settings'];

const saved = stored<Settings>('localStorage', 'tablee.alerts');

export function useAlertSettings(): AlertSettingsProps {
  const [settings, setSettings] = useState<Settings>(() => saved.read() ?? {});

  function set(alert: Alert, isOn: boolean): void {
    saved.write({ ...saved.read(), [alert]: isOn });
    setSettings((current) => ({ ...current, [alert]: isOn }));
  }

  useAudioUnlock(settings.sound === true);

  return {
    available: availableAlerts(),
    settings,
    onChange(alert, isOn) {
      set(alert, isOn);
      if (!isOn) return;
      void SIGNALS[alert]
        .prepare?.()
        .catch(() => false)
        .then((isAllowed) => isAllowed || set(alert, false));
    },
  };
}
