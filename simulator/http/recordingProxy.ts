import type { FastifyInstance } from 'fastify';
import { Server, type Socket } from 'socket.io';
import { io } from 'socket.io-client';
import * as v from 'valibot';
import { isRefusal } from '../../src/protocol/outcome';
import { identitySchema, NO_TABLE } from '../../src/protocol/socket';
import { GAME_OVER, type GameState, INTRO, stateSchema } from '../../src/protocol/state';
import { Capture, Secrets } from '../recordings/Capture';
import type { Settings } from '../settings';
import { builtApp } from './builtApp';
import { turnAway } from './gate';
import { listen } from './listen';
import { createHttpServer } from './server';

export interface Upstream {
  url: URL;
  apiBase: string;
  socketPath: string;
}

/** Called when a game ends, when its socket closes and when the proxy stops. */
export type Save = (
  capture: Capture,
  table: { gameId: string; gamekey: string | undefined },
) => void;

const PASSED_HEADERS = ['authorization', 'content-type', 'x-requested-with'];
const lobbySchema = v.record(v.string(), v.array(v.unknown()));

function relayApi(app: FastifyInstance, { url, apiBase }: Upstream, secrets: Secrets): void {
  app.all('/api/*', async (request, reply) => {
    secrets.learnFrom(request.body);
    const target = new URL(apiBase.replace(/\/$/, '') + request.url.slice('/api'.length), url);
    const headers = PASSED_HEADERS.flatMap((name): [string, string][] =>
      request.headers[name] ? [[name, String(request.headers[name])]] : [],
    );
    try {
      const answer = await fetch(target, {
        method: request.method,
        headers,
        body: JSON.stringify(request.body),
        redirect: 'manual',
      });
      const text = await answer.text();
      if (request.url.startsWith('/api/userinfo/') && text.startsWith('{'))
        secrets.learnFrom(JSON.parse(text));
      return await reply.code(answer.status).type('application/json').send(text);
    } catch {
      return reply
        .code(502)
        .send({ code: 'Unreachable', message: `${target.origin} does not answer.` });
    }
  });
}

/**
 * Serves the app on loopback, in front of another server. Whoever plays through it is recorded,
 * in both directions, and the command never needs their password.
 */
export async function startRecordingProxy(
  upstream: Upstream,
  settings: Settings,
  save: Save,
): Promise<{ url: string; close: () => Promise<void> }> {
  const secrets = new Secrets();
  const captures = new Map<string, Capture>();
  const gamekeys = new Map<string, string>();

  function saveTable(gameId: string): void {
    const capture = captures.get(gameId);
    if (capture && !capture.isEmpty)
      save(capture, { gameId, gamekey: gamekeys.get(gameId) ?? capture.guessGame() });
  }

  function relaySocket(browser: Socket): void {
    const { auth, query } = browser.handshake;
    secrets.learnFrom(auth);
    const server = io(upstream.url.origin, {
      path: upstream.socketPath,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      auth,
      query: { table: query.table ?? NO_TABLE, type: query.type ?? 'PLAYER' },
    });
    const gameId = String(query.table);
    const isSeat = query.table !== undefined && gameId !== NO_TABLE && query.type !== 'MONITOR';
    const capture = isSeat ? (captures.get(gameId) ?? new Capture(secrets)) : undefined;
    if (capture) captures.set(gameId, capture);

    server.onAny((event: string, message: unknown) => {
      browser.emit(event, message);
      if (event === 'games' && v.is(lobbySchema, message)) {
        for (const [gamekey, ids] of Object.entries(message))
          for (const id of ids) gamekeys.set(String(id), gamekey);
      }
      const state = event === 'state_intro' ? { ...(message as object), state: INTRO } : message;
      if (!event.startsWith('state') || !v.is(stateSchema, state)) return;
      capture?.receive(state as GameState);
      if (state.state === GAME_OVER) saveTable(gameId);
    });
    browser.onAny((event: string, ...message: unknown[]) => {
      const acknowledge =
        typeof message.at(-1) === 'function'
          ? (message.pop() as (outcome: unknown) => void)
          : undefined;
      const [payload] = message;
      if (event === 'action') capture?.send(payload);
      if (event === 'id' && capture && v.is(identitySchema, payload)) {
        capture.viewer ??= { userId: String(payload.userId), username: payload.username ?? '' };
      }
      server.emit(event, ...message, (outcome: unknown) => {
        if (event === 'action' && isRefusal(outcome)) capture?.retract();
        acknowledge?.(outcome);
      });
    });
    // The browser must learn whether it was turned away, or only lost the link.
    const follow = (): void => void (server.active ? browser.conn.close() : browser.disconnect());
    server.on('disconnect', follow).on('connect_error', follow);
    browser.on('disconnect', () => {
      server.off().disconnect();
      saveTable(gameId);
    });
  }

  const app = createHttpServer();
  const sockets = new Server(app.server, {
    serveClient: false,
    allowRequest: (request, answer) => answer(undefined, !turnAway(request, settings)),
  });
  // Not chained: `on` returns the namespace, though its type says the server.
  sockets.on('connection', relaySocket);
  app.addHook('onRequest', async (request, reply) => {
    const refusal = turnAway(request.raw, settings);
    if (refusal) await reply.code(403).send(refusal);
  });
  app.get('/config.json', () => ({}));
  relayApi(app, upstream, secrets);
  await builtApp(app);
  return {
    url: await listen(app, settings),
    async close() {
      for (const gameId of captures.keys()) saveTable(gameId);
      sockets.engine.close();
      await app.close();
    },
  };
}
