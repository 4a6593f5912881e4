import { io, type Socket } from 'socket.io-client';
import type { ClientEvents, ServerEvents } from '../../protocol/socket';
import { config } from '../config';

export type ClientSocket = Socket<ServerEvents, ClientEvents>;

/** `query` tells the simulator what the socket is for; other servers ignore it. */
export function connect(token: string | undefined, query: Record<string, string>): ClientSocket {
  return io(config.socketUrl || location.origin, {
    path: config.socketPath,
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 1000,
    query,
    ...(token && { auth: { token } }),
  });
}

/** Sends now or never: a move kept while offline could land on another decision. */
export function sendNow(socket: ClientSocket, emit: (socket: ClientSocket) => void): void {
  if (socket.connected) emit(socket);
  socket.sendBuffer = [];
}
