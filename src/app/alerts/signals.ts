import type { Alert } from '../../components/frame/AlertSettings/AlertSettings';
import { playNotes, wakeAudio } from './audio';

interface Signal {
  isAvailable: () => boolean;
  /** Runs on the tap that opts in, when a browser lets it. Resolves to whether it may be used. */
  prepare?: () => Promise<boolean>;
  fire: (title: string, body: string) => unknown;
}

const CHIME = [660, 880].map((hertz, index) => ({
  hertz,
  at: index * 0.18,
  length: 0.36,
  volume: 0.2,
}));

let lastNotification: Notification | undefined;

async function notify(title: string, body: string): Promise<void> {
  if (Notification.permission !== 'granted') return;
  // Without `renotify`, one that replaces the last of its tag makes no sound.
  const options = {
    body,
    tag: 'tablee-turn',
    renotify: true,
    icon: '/icon-192.png',
    data: location.href,
  };
  try {
    // Firefox and Safari ignore `renotify`.
    lastNotification?.close();
    lastNotification = new Notification(title, options);
    lastNotification.onclick = () => window.focus();
  } catch {
    // Phones refuse the constructor.
    await navigator.serviceWorker.register('/notifications.js');
    await (await navigator.serviceWorker.ready).showNotification(title, options);
  }
}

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
    fire: notify,
  },
};

export function availableAlerts(): Alert[] {
  return (Object.keys(SIGNALS) as Alert[]).filter((alert) => SIGNALS[alert].isAvailable());
}
