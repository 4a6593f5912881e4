import { io, type Socket } from 'socket.io-client';
import type { Acknowledge, ClientEvents, ServerEvents } from '../../protocol/socket';
import { config } from '../config';
import { noteConnection } from '../upgrade/followUpgrades';
import { refuseOnLink } from './refusals';
import { reviveOnWake } from './reviveOnWake';

export type ClientSocket = Socket<ServerEvents, ClientEvents>;

/** Tells the simulator what a socket is for. Other servers ignore it. */
type Query = Record<string, string>;

/** Less than the server waits for a new connection to sign in. */
const UNCLAIMED_MS = 5000;

const openedAhead = new Map<string, ClientSocket>();

function socketFor(query: Query): ClientSocket {
  return io(config.socketUrl || location.origin, {
    path: config.socketPath,
    transports: ['websocket'],
    forceNew: true,
    autoConnect: false,
    reconnectionDelay: 250,
    reconnectionDelayMax: 1000,
    query,
  });
}

/** Opens the WebSocket that `connect` is about to need, without signing in on it. */
export function openAhead(query: Query): void {
  const key = JSON.stringify(query);
  const socket = socketFor(query);
  openedAhead.set(key, socket);
  socket.io.open();
  setTimeout(() => openedAhead.delete(key) && socket.disconnect(), UNCLAIMED_MS);
}

export function connect(token: string | undefined, query: Query): ClientSocket {
  const key = JSON.stringify(query);
  const socket = openedAhead.get(key) ?? socketFor(query);
  openedAhead.delete(key);
  if (token) {
    socket.auth = { token };
    // A server that gives no token would not answer the probe.
    reviveOnWake(socket);
  }
  return socket.on('connect', noteConnection).connect();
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
