import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { Decoder } from 'socket.io-parser';
import { refuseAtTable } from '../../src/catalogue/table/phrases';
import { type Outcome } from '../../src/protocol/outcome';
import { NO_TABLE, type ServerEvents } from '../../src/protocol/socket';
import { findSession, type Session } from '../accounts/sessions';
import type { Clock } from '../Clock';
import { turnAway } from '../http/gate';
import { RateLimiter } from '../RateLimiter';
import type { Settings } from '../settings';
import type { Store } from '../store/store';
import { myTables } from '../tables/myTables';
import type { TableHost } from '../tables/TableHost';
import { isSlow } from '../tables/tempo';
import { Attention } from './Attention';
import { Audience } from './Audience';
import { limitBacklog } from './backlog';
import { CHAT_RATE, sendEarlierChat } from './chat';
import type { Client, IncomingEvents } from './Client';
import { type Context, type Handler, TOO_FAST } from './context';
import { HANDLERS, resumeSeat } from './handlers';
import { lobbyOf } from './lobby';
import { MyTablesFeed } from './MyTablesFeed';
import { StateEncoder } from './StateEncoder';
import { RENEWAL_RATE } from './waitingRoom';

export const MAX_MESSAGE_BYTES = 32 * 1024;
export const MESSAGE_RATE = { burst: 1000, everyMs: 50 };
/** The console opens one for each seat of a table. */
export const SOCKETS_PER_ACCOUNT = 64;

/** Reading a stored game takes milliseconds, where any other message takes microseconds. */
export const READING_RATE = { burst: 30, everyMs: 500 };
/** Both ends give a silent connection up after the sum of these. */
export const HEARTBEAT = { pingInterval: 3000, pingTimeout: 6000 };
const CONNECT_TIMEOUT_MS = 10_000;

const LOBBY_ROOM = 'lobby';
/** Changes that come together reach the lobby as one. */
const LOBBY_DELAY_MS = 50;

const UNKNOWN_EVENT = refuseAtTable('UnknownEvent', 'refused.unknownEvent');
const SIGNED_OUT = refuseAtTable('Unauthorized', 'refused.signedOut');
const FAILED = refuseAtTable('ServerError', 'refused.serverError');

const roomOf = ({ user }: Session): string => `account:${user._id}`;

/** What the sockets work with. */
export interface SocketServices {
  settings: Settings;
  store: Store;
  host: TableHost;
  clock: Clock;
  report: (error: unknown, where?: string) => void;
}

export class SocketServer {
  readonly audience: Audience;
  readonly attention: Attention;
  private readonly io: Server<IncomingEvents, ServerEvents, never, Session>;
  private readonly limiter = new RateLimiter(MESSAGE_RATE);
  private readonly limits = {
    readings: new RateLimiter(READING_RATE),
    chats: new RateLimiter(CHAT_RATE),
    renewals: new RateLimiter(RENEWAL_RATE),
  };
  private readonly myTables = new MyTablesFeed((userId) =>
    this.guarded(() => myTables(this.services, userId)),
  );
  private lobbyTimer: NodeJS.Timeout | undefined;

  constructor(
    server: HttpServer,
    private readonly services: SocketServices,
  ) {
    const { settings, store, host } = services;
    this.audience = new Audience(host, (client, table) => {
      this.guarded(() => sendEarlierChat(store, client, table));
      if (!isSlow(table.record)) return;
      this.myTables.follow(client);
      // A slow game can outlast a token, and a guest has no password to get another.
      const { guest, _id } = client.data.user;
      if (guest) this.guarded(() => store.tokens.prolongSessions(_id));
    });
    // A host may make a table slow after its players have come.
    host.on('change', (table) => {
      if (isSlow(table.record))
        for (const client of this.audience.playersAt(table)) this.myTables.follow(client);
    });
    host.on('seats', (userIds) => this.myTables.refresh(userIds));
    this.attention = new Attention(this.audience, services.clock);
    this.io = new Server(server, {
      serveClient: false,
      parser: { Encoder: StateEncoder, Decoder },
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      ...HEARTBEAT,
      connectTimeout: CONNECT_TIMEOUT_MS,
      allowRequest(request, answer) {
        const refusal = turnAway(request, settings);
        answer(refusal?.message, !refusal);
      },
    });
    this.io.engine.on('connection', limitBacklog);
    this.io.use((client, next) => {
      const verdict = this.guarded(() => this.authenticate(client)) ?? FAILED.code;
      next(verdict === 'admitted' ? undefined : new Error(verdict));
    });
    this.io.on('connection', (client) => this.welcome(client));
    host.on('lobby', () => {
      this.lobbyTimer ??= setTimeout(() => this.refreshLobby(), LOBBY_DELAY_MS);
    });
  }

  get count(): number {
    return this.io.sockets.sockets.size;
  }

  /** Calls `adjust` on each signed-in socket, before anything is sent to it or read from it. */
  prepare(adjust: (client: Client) => void): void {
    this.io.use((client, next) => {
      adjust(client);
      next();
    });
  }

  /** For when a token is revoked, or the right to play withdrawn. */
  closeWhere(matches: (session: Session) => boolean): void {
    for (const client of this.io.sockets.sockets.values())
      if (matches(client.data)) client.disconnect();
  }

  /** The tokens with which a user has a socket open. */
  tokensOf(userId: string): string[] {
    const sessions = [...this.io.sockets.sockets.values()].map(({ data }) => data);
    return sessions.filter(({ user }) => user._id === userId).map(({ token }) => token);
  }

  /** Drops the connections without a goodbye, so that browsers wait for the server to return. */
  close(): void {
    clearTimeout(this.lobbyTimer);
    this.myTables.close();
    this.io.engine.close();
  }

  private authenticate(
    client: Client,
  ): 'admitted' | 'Unauthorized' | 'Forbidden' | 'TooManySockets' {
    const session = findSession(this.services.store, client.handshake.auth.token);
    if (!session) return 'Unauthorized';
    if (!session.user.canPlay7wonders && !session.user.invited) return 'Forbidden';
    const open = this.io.sockets.adapter.rooms.get(roomOf(session))?.size ?? 0;
    if (open >= SOCKETS_PER_ACCOUNT) return 'TooManySockets';
    client.data = session;
    return 'admitted';
  }

  private welcome(client: Client): void {
    void client.join(roomOf(client.data));
    client.on('disconnect', () => {
      this.myTables.forget(client);
      this.guarded(() => this.audience.dismiss(client));
    });
    // The last middleware, rather than a listener, so that those added by `prepare` come first.
    client.use(([event, ...rest]: unknown[]) => {
      const acknowledge =
        typeof rest.at(-1) === 'function' ? (rest.pop() as (outcome: Outcome) => void) : undefined;
      const outcome = this.guarded(() => this.handle(client, String(event), rest[0]));
      if (!(outcome instanceof Promise)) return acknowledge?.(outcome ?? FAILED);
      outcome.then(acknowledge, (error: unknown) => {
        this.services.report(error, 'socket');
        acknowledge?.(FAILED);
      });
    });
    this.guarded(() => this.sendFirstView(client));
  }

  /** The lobby, and a seated player's state without waiting for their announcement. */
  private sendFirstView(client: Client): void {
    const { store } = this.services;
    const { table: wanted, type } = client.handshake.query;
    const { _id: userId, canPlay7wonders } = client.data.user;
    if (canPlay7wonders && (wanted === undefined || wanted === NO_TABLE)) {
      void client.join(LOBBY_ROOM);
      this.myTables.follow(client);
      this.sendLobby(client.id);
    }
    const gameId = wanted === undefined ? store.tables.currentOf(userId)?.id : String(wanted);
    if (gameId !== undefined && type !== 'MONITOR') resumeSeat(this.contextOf(client), gameId);
  }

  private contextOf(client: Client): Context {
    const { store, host, clock } = this.services;
    return {
      client,
      store,
      host,
      clock,
      audience: this.audience,
      attention: this.attention,
      ...this.limits,
    };
  }

  private handle(client: Client, event: string, message: unknown): ReturnType<Handler> {
    if (!client.connected) return SIGNED_OUT;
    if (client.data.expiresAt <= Date.now()) {
      queueMicrotask(() => client.disconnect());
      return SIGNED_OUT;
    }
    if (!this.limiter.take(client.data.user._id)) return TOO_FAST;
    const handler = Object.hasOwn(HANDLERS, event) ? HANDLERS[event] : undefined;
    return handler?.(this.contextOf(client), message) ?? UNKNOWN_EVENT;
  }

  private refreshLobby(): void {
    this.lobbyTimer = undefined;
    if (this.io.sockets.adapter.rooms.has(LOBBY_ROOM))
      this.guarded(() => this.sendLobby(LOBBY_ROOM));
  }

  private sendLobby(room: string): void {
    const { store, host } = this.services;
    const { games, tables } = lobbyOf(store, [...host.games.keys()]);
    this.io.to(room).emit('games', games);
    this.io.to(room).emit('tables', tables);
  }

  /** socket.io would let an exception end the process. */
  private guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.services.report(error, 'socket');
      return undefined;
    }
  }
}
