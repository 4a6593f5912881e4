import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { Server } from 'socket.io';
import { folder, game, kind, state } from './game.mjs';

function bareServer() {
  const http = createServer();
  const io = new Server(http);
  io.on('connection', (socket) =>
    socket.on('action', (acknowledge) => {
      state.moves += 1;
      for (const seat of io.sockets.sockets.values()) seat.emit('state', state);
      acknowledge({ ok: true });
    }),
  );
  return http;
}

async function boardgameServer() {
  const {
    Server: GameServer,
    FlatFile,
    Origins,
  } = createRequire(import.meta.url)('boardgame.io/server');
  const db = kind === 'flatfile' ? new FlatFile({ dir: `${folder}/db` }) : undefined;
  const server = GameServer({ games: [game], db, origins: [Origins.LOCALHOST] });
  await server.db.connect();
  // Its own `run` would listen on every interface.
  return server.app.server;
}

const http = kind === 'bare' ? bareServer() : await boardgameServer();
await once(http.listen(0, '127.0.0.1'), 'listening');
process.send(http.address().port);
process.on('disconnect', () => process.exit());
