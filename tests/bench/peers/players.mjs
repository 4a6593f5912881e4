// Four seats that play as many moves as the parent asks, one at a time.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { io } from 'socket.io-client';
import { game, kind, port, SEATS } from './game.mjs';

/** About a real game's length: FlatFile rewrites a match's whole log at each move. */
const MOVES_PER_MATCH = 250;

const url = `http://127.0.0.1:${port}`;
const seats = Array.from({ length: SEATS }, (_seat, index) => index);

async function bareMatch() {
  const sockets = seats.map(() => io(url, { transports: ['websocket'], forceNew: true }));
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));
  for (let move = 0; move < MOVES_PER_MATCH; move++) {
    await Promise.all([
      ...sockets.map((socket) => once(socket, 'state')),
      sockets[move % SEATS].emitWithAck('action'),
    ]);
  }
  for (const socket of sockets) socket.disconnect();
}

async function boardgameMatch(matchID) {
  const require = createRequire(import.meta.url);
  const [{ Client }, { SocketIO }] = [
    require('boardgame.io/client'),
    require('boardgame.io/multiplayer'),
  ];
  const until = (client, moves) =>
    new Promise((resolve) => {
      const stop = client.subscribe((held) => held?.G.moves === moves && resolve(() => stop()));
    }).then((stop) => stop());
  const clients = [];
  for (const seat of seats) {
    const multiplayer = SocketIO({
      server: url,
      socketOpts: { transports: ['websocket'], forceNew: true },
    });
    const client = Client({
      game,
      numPlayers: SEATS,
      multiplayer,
      matchID,
      playerID: String(seat),
      debug: false,
    });
    client.start();
    await until(client, 0);
    clients.push(client);
  }
  for (let move = 0; move < MOVES_PER_MATCH; move++) {
    clients[move % SEATS].moves.play();
    await Promise.all(clients.map((client) => until(client, move + 1)));
  }
  for (const client of clients) client.stop();
}

let matches = 0;
process.on('message', async (moves) => {
  for (let played = 0; played < moves; played += MOVES_PER_MATCH) {
    await (kind === 'bare' ? bareMatch() : boardgameMatch(`match-${matches++}`));
  }
  process.send('done');
});
process.on('disconnect', () => process.exit());
process.send('ready');
