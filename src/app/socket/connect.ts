import { io, type Socket } from 'socket.io-client';
import type { Acknowledge, ClientEvents, ServerEvents } from '../../protocol/socket';
import { config } from '../config';
import { noteConnection } from '../upgrade/followUpgrades';
import { refuseOnLink } from './refusals';
import { reviveOnWake } from './reviveOnWake';

export type ClientSocket = Socket<ServerEvents, ClientEvents>;

/** `query` tells the simulator what the socket is for; other servers ignore it. */
export function connect(token: string | undefined, query: Record<string, string>): ClientSocket {
  const socket: ClientSocket = io(config.socketUrl || location.origin, {
    path: config.socketPath,
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 1000,
    query,
    ...(token && { auth: { token } }),
  });
  // A server that gives no token would not answer the probe.
  if (token) reviveOnWake(socket);
  return socket.on('connect', noteConnection);
}

/** Sends now or never: a move kept while offline could land on another decision. */
export function sendNow(socket: ClientSocket, emit: (socket: ClientSocket) => void): void {
  if (socket.connected) emit(socket);
  socket.sendBuffer = [];
}

const ANSWER_MS = 5000;
const NOT_SENT = refuseOnLink('Unreachable', 'notSent');
const NO_ANSWER = refuseOnLink('Unreachable', 'noAnswer');

/**
 * For the simulator's own events, which it always acknowledges. Calls back with a refusal when
 * the event cannot leave or gets no answer in time, and again if the answer comes late.
 */
export function ask(
  socket: ClientSocket,
  emit: (acknowledge: Acknowledge) => void,
  onOutcome: Acknowledge,
  patienceMs = ANSWER_MS,
): void {
  if (!socket.connected) return onOutcome(NOT_SENT);
  const timer = setTimeout(() => onOutcome(NO_ANSWER), patienceMs);
  sendNow(socket, () =>
    emit((outcome) => {
      clearTimeout(timer);
      onOutcome(outcome);
    }),
  );
}
