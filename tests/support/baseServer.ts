import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { withoutAdditions } from '../../src/protocol/base';
import { call, TestClient } from './client';

const ADDED_CALLS = ['/api/userinfo/me', '/api/userinfo/logout', '/api/tables'];

/**
 * A server that speaks the base protocol and nothing more, in front of a simulator: no token,
 * acknowledgement, offer id, board or table details. `strip` removes a game's own additions.
 */
export async function startBaseServer(simulatorUrl: string, strip = (state) => state) {
  const users = new Map();
  let lastUser;
  /** What browsers emitted, in order. */
  const received = [];

  const http = createServer(async (request, response) => {
    const json = (status: number, body: unknown) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const path = request.url!;
    if (path === '/config.json' || ADDED_CALLS.includes(path)) return json(404, {});
    if (!path.startsWith('/api/')) {
      const file = await fetch(simulatorUrl + path);
      response.writeHead(file.status, { 'content-type': file.headers.get('content-type')! });
      return response.end(Buffer.from(await file.arrayBuffer()));
    }
    const text = Buffer.concat(await request.toArray()).toString();
    const answer = await call(simulatorUrl, request.method!, path.slice(4), {
      body: text ? JSON.parse(text) : undefined,
      token: lastUser?.token,
    });
    const { token, ...body } = answer.body;
    if (token) users.set(body._id, (lastUser = answer.body));
    return json(answer.status, body);
  });

  const io = new Server(http);
  io.on('connection', (socket) => {
    const lobby = new TestClient(simulatorUrl, lastUser, { query: { table: 'none' } });
    lobby.socket.on('games', (games) => socket.emit('games', games));
    let table: TestClient | undefined;
    socket.onAny((event, message) => received.push({ event, message }));
    socket.on('id', (identity) => {
      if (!table) {
        table = new TestClient(simulatorUrl, users.get(identity.userId), {
          query: { table: 'none' },
        });
        for (const event of ['state', 'state_intro']) {
          table.socket.on(event, (state) => socket.emit(event, strip(withoutAdditions(state))));
        }
      }
      table.socket.emit('id', identity);
    });
    socket.on('action', (action) => table?.socket.emit('action', action));
    socket.on('disconnect', () => [lobby, table].forEach((client) => client?.close()));
  });

  await once(http.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${http.address().port}`,
    received,
    close() {
      http.closeAllConnections();
      return io.close();
    },
  };
}
