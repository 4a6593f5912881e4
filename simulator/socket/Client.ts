import type { Socket } from 'socket.io';
import type { ServerEvents } from '../../src/protocol/socket';
import type { Session } from '../accounts/sessions';

/** Whatever a client sends is unknown until checked. */
export type IncomingEvents = Record<string, (...message: unknown[]) => void>;
export type Client = Socket<IncomingEvents, ServerEvents, never, Session>;
