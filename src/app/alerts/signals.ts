import type { Alert } from '../../components/frame/AlertSettings/AlertSettings';
import { playNotes, wakeAudio } from './audio';

interface Signal {
  isAvailable: () => boolean;
  /** Runs on the tap that opts in, when a browser lets it. Resolves to whether it may be used. */
  prepare?: () => Promise<boolean>;
  /** `isPageOnly`: the server sends no notice of the same thing. */
  fire: (title: string, body: string, isPageOnly?: boolean) => unknown;
}

const CHIME = [660, 880].map((hertz, index) => ({
  hertz,
  at: index * 0.18,
  length: 0.36,
  volume: 0.2,
}));

export const SIGNALS: Record<Alert, Signal> = {
  sound: {
    isAvailable: () => 'AudioContext' in window,
    async prepare() {
      wakeAudio();
      return true;
    },
    fire: () => playNotes(CHIME),
  },
  vibration: {
    isAvailable: () => 'vibrate' in navigator,
    fire: () => navigator.vibrate([120, 80, 120]),
  },
  notification: {
    // Plain HTTP on a home network has the class, but never grants the permission.
    isAvailable: () => 'Notification' in window && isSecureContext,
    prepare: async () => (await Notification.requestPermission()) === 'granted',
    fire: async (...message) => (await import('../notices/device')).notify(...message),
  },
};

export function availableAlerts(): Alert[] {
  return (Object.keys(SIGNALS) as Alert[]).filter((alert) => SIGNALS[alert].isAvailable());
}

/** Fires each chosen alert that this browser has. One that fails does not stop the others. */
export function fireAlerts(
  chosen: Partial<Record<Alert, boolean>>,
  ...message: Parameters<Signal['fire']>
): void {
  for (const alert of availableAlerts().filter((name) => chosen[name])) {
    Promise.resolve()
      .then(() => SIGNALS[alert].fire(...message))
      .catch(() => undefined);
  }
}
