import type { ClientSocket } from './connect';

const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'visibilitychange'];
const EVERY_MS = 5000;

/** Tells the server whether the player is in front of this page. Returns the function that stops. */
export function tellAttention(socket: ClientSocket): () => void {
  let touchedAt = Date.now();
  let toldAt = 0;
  const isVisible = (): boolean => document.visibilityState !== 'hidden';

  function tell(): void {
    toldAt = Date.now();
    const idleMs = Math.max(0, toldAt - touchedAt);
    if (socket.connected) socket.emit('looking', { isVisible: isVisible(), idleMs });
  }
  function onSign({ type }: Event): void {
    if (isVisible()) touchedAt = Date.now();
    if (type === 'visibilitychange' || touchedAt - toldAt > EVERY_MS) tell();
  }

  socket.on('connect', tell);
  for (const sign of SIGNS_OF_LIFE) document.addEventListener(sign, onSign, true);
  return () => {
    // The last touches may not have been told yet.
    tell();
    for (const sign of SIGNS_OF_LIFE) document.removeEventListener(sign, onSign, true);
  };
}
