import type { Socket } from 'socket.io-client';
import type { ClientEvents, ServerEvents } from '../../protocol/socket';

type Watched = Socket<ServerEvents, ClientEvents>;

/** A slower answer costs only a new connection. */
const PROBE_MS = 1500;

const watched = new Set<Watched>();

function revive(socket: Watched): void {
  if (!socket.active) return void watched.delete(socket);
  // A try that began without a network may hang for 20 s.
  if (!socket.connected) return void socket.disconnect().connect();
  const { engine } = socket.io;
  const timer = setTimeout(() => engine.close(), PROBE_MS);
  socket.emit('alive', () => clearTimeout(timer));
}

function onWake(event: Event): void {
  const isFirstShow = event.type === 'pageshow' && !(event as PageTransitionEvent).persisted;
  if (!isFirstShow && document.visibilityState !== 'hidden') watched.forEach(revive);
}

/**
 * A phone that suspends a page, or changes network, leaves its socket dead but looking open until
 * the heartbeat is missed. This tests it as the page comes back, and has socket.io replace it.
 */
export function reviveOnWake(socket: Watched): void {
  watched.add(socket);
  // The lobby opens its socket again after the server has closed it.
  socket.on('connect', () => watched.add(socket));
  document.addEventListener('visibilitychange', onWake);
  addEventListener('pageshow', onWake);
  addEventListener('online', onWake);
}
