import { useEffect, useState } from 'react';
import type { Alert, AlertSettingsProps } from '../../components/frame/AlertSettings/AlertSettings';
import { useSession } from '../session/session';
import { savedAlerts as saved } from '../storage';
import { availableAlerts, SIGNALS } from './signals';
import { useAudioUnlock } from './useAudioUnlock';

type Settings = AlertSettingsProps['settings'];

export function useAlertSettings(): AlertSettingsProps {
  const [settings, setSettings] = useState<Settings>(() => saved.read() ?? {});

  function set(alert: Alert, isOn: boolean): void {
    saved.write({ ...saved.read(), [alert]: isOn });
    setSettings((current) => ({ ...current, [alert]: isOn }));
  }

  useAudioUnlock(settings.sound === true);

  const { token } = useSession();
  useEffect(() => {
    if (settings.notification === undefined) return;
    import('../notices/device').then(
      (device) => device.attendTable(token),
      () => undefined,
    );
  }, [settings, token]);

  return {
    available: availableAlerts(),
    settings,
    onChange(alert, isOn) {
      set(alert, isOn);
      if (!isOn) return;
      void SIGNALS[alert]
        .prepare?.()
        .catch(() => false)
        // Also when it is allowed: only then can the device subscribe.
        .then((isAllowed) => set(alert, isAllowed && saved.read()?.[alert] !== false));
    },
  };
}
