import { expect, test } from 'vitest';
import think from '../../simulator/bots/worker';
import { megawatt } from '../../simulator/games/megawatt/rules';
import { HANDLERS } from '../../simulator/socket/handlers';
import { isAllowed } from '../../src/protocol/action';
import { handClock } from '../support/clock';
import { caughtUp, seatedGuest } from '../support/invitations';
import { liftRateLimits, newPlayer, ODD_TEXTS, ODD_VALUES, REFUSAL } from '../support/junk';
import { testSimulator } from '../support/simulator';
import { byTurn, WRITTEN_SCENE } from '../support/tables';

const VALUES = [...ODD_VALUES, Buffer.from('binary')];

/** A server, and the situations from which a socket can speak. Each is at a table of its own. */
async function theatre() {
  liftRateLimits();
  const clock = handClock();
  const thinker = { think: async (task) => think({ ...task, level: 'normal' }) };
  // Bots stay still, so that whatever changes at a table comes from the message.
  const simulator = await testSimulator({ botDelayMs: 60_000 }, { clock, thinker });
  const connect = () => simulator.connectAs(newPlayer(simulator));

  async function waiting(table = {}) {
    const [client, other] = [connect(), connect()];
    const creator = { userId: client.user._id, username: client.user.username };
    const wanted = { gamekey: 'megawatt', seats: 4, seed: 'test', ...table };
    const { gameId, invite } = simulator.host.create(creator, wanted);
    for (const player of [client, other]) await player.join(gameId);
    return { gameId, invite, client, other };
  }
  async function playing(table = { seats: 2 }) {
    const scene = await waiting(table);
    await scene.client.send('start');
    await caughtUp(scene.other);
    const [client, other] = byTurn([scene.client, scene.other]);
    return { ...scene, client, other };
  }
  const scenes = {
    waiting,
    playing,
    lobby: async () => ({ ...(await waiting()), client: connect() }),
    async withBot() {
      const scene = await waiting();
      await scene.client.send('addBot');
      return { ...scene, bot: simulator.store.tables.find(scene.gameId).members.at(-1) };
    },
    async guest() {
      const scene = await waiting();
      return { ...scene, client: await seatedGuest(simulator, scene.invite) };
    },
    async watching() {
      const scene = { ...(await playing()), client: connect() };
      await scene.client.join(scene.gameId, { type: 'MONITOR' });
      return scene;
    },
    async auction() {
      const scene = await playing();
      await scene.client.playWith(megawatt.bot, 1);
      return scene;
    },
    async againstBot() {
      const scene = await waiting({ gamekey: 'sevenWonders' });
      await scene.other.send('leave');
      await scene.client.send('start');
      return scene;
    },
    async deserted() {
      const scene = await playing();
      scene.other.close();
      await expect.poll(() => simulator.sockets.audience.clientsAt(scene.gameId)).toHaveLength(1);
      clock.advance(simulator.settings.absenceMs);
      return scene;
    },
    async finished() {
      const scene = await playing();
      await Promise.all([scene.client, scene.other].map((player) => player.playWith(megawatt.bot)));
      return scene;
    },
    async replay() {
      const { gameId, clients } = await simulator.seatAtReplay('joueur1', WRITTEN_SCENE);
      return { gameId, client: clients[0] };
    },
  };

  const storedOf = (gameId: string) => ({
    record: simulator.store.tables.find(gameId),
    moves: simulator.store.matches.lastNumber(gameId),
    chat: simulator.store.chats.latest(gameId, 1),
  });

  /** Whatever is sent, it is answered, and a refusal has its reason and changes nothing. */
  async function send({ client, gameId }, event: string, message: unknown) {
    const label = `${event} ${JSON.stringify(message)}`.slice(0, 300);
    const before = storedOf(gameId);
    const outcome = await client.send(event, message);
    expect(simulator.errors, label).toEqual([]);
    if (outcome.ok) return outcome;
    expect(outcome, label).toMatchObject(REFUSAL);
    expect(storedOf(gameId), label).toEqual(before);
    return outcome;
  }
  return { simulator, scenes, send };
}

/** For each event, a situation and a message with all its fields, which the server accepts there. */
const GOOD = {
  id: [
    'lobby',
    ({ gameId, invite, client }) => ({
      ...{ type: 'PLAYER', gameId, invite, position: 3, color: null },
      ...{ userId: client.user._id, username: client.user.username },
    }),
  ],
  action: ['playing', ({ client }) => client.actions.find(isAllowed)],
  undo: ['auction', ({ client }) => ({ undoId: client.state.table.undoId })],
  order: [
    'auction',
    ({ client }) => ({ orderId: client.state.table.order.orderId, amount: 20, withdraw: false }),
  ],
  handover: ['deserted', ({ other }) => ({ userId: other.user._id })],
  leave: ['playing', ({ gameId }) => ({ gameId })],
  chat: ['playing', () => ({ text: 'Bonjour', quick: 'hello' })],
  looking: ['playing', () => ({ isVisible: true, idleMs: 0 })],
  configure: [
    'waiting',
    () => ({
      seats: 3,
      private: true,
      options: {},
      pace: 'slow',
      turnLimitMs: 60_000,
      undo: false,
    }),
  ],
  botLevel: ['withBot', ({ bot }) => ({ userId: bot.userId, level: 'strong' })],
  remove: ['waiting', ({ other }) => ({ userId: other.user._id })],
  // These read no message.
  hint: ['againstBot'],
  start: ['waiting'],
  addBot: ['waiting'],
  renew: ['waiting'],
  share: ['waiting'],
  resync: ['playing'],
  alive: ['lobby'],
  rematch: ['finished'],
};

test('every socket event has its case here', () => {
  expect(Object.keys(GOOD).sort()).toEqual(Object.keys(HANDLERS).sort());
});

test.each(Object.keys(GOOD))(
  '`%s` survives a wrong message, and one wrong field in a good one',
  { tags: 'full' },
  async (event) => {
    const { simulator, scenes, send } = await theatre();
    const [situation, good] = GOOD[event];
    let scene = await scenes[situation]();
    if (!good) {
      expect(await send(scene, event, { toString: null })).toMatchObject({ ok: true });
      for (const value of VALUES) await send(scene, event, value);
      return;
    }
    const edits = Object.keys(good(scene)).flatMap((field) =>
      VALUES.map((value) => (message) => ({ ...message, [field]: value })),
    );
    for (const edit of [...edits, ...VALUES.map((value) => () => value)]) {
      const { ok, code } = await send(scene, event, edit(good(scene)));
      // An unknown table closes the socket.
      if (!ok && code !== 'TableNotFound') continue;
      // What was taken must also be fit to play with.
      simulator.host.visit(scene.gameId, (table) => table.start(table.record.host.userId));
      for (const player of [scene.client, scene.other]) player.close();
      scene = await scenes[situation]();
    }
    expect(await send(scene, event, good(scene))).toMatchObject({ ok: true });
  },
);

test.each(['lobby', 'waiting', 'guest', 'watching', 'playing', 'finished', 'replay'])(
  'every event is answered out of its place: %s',
  { tags: 'full' },
  async (situation) => {
    const { scenes, send } = await theatre();
    const scene = await scenes[situation]();
    // Last, since these two change the situation.
    const events = [...new Set(['leave', 'start', ...Object.keys(GOOD)])].reverse();
    for (const event of events) {
      const [source, good] = GOOD[event];
      const elsewhere = good && event !== 'id' ? good(await scenes[source]()) : undefined;
      for (const message of [elsewhere, { userId: scene.client.user._id }, null])
        await send(scene, event, message);
    }
  },
);

test('a handshake with one wrong field is admitted or refused', { tags: 'full' }, async () => {
  const { simulator, scenes } = await theatre();
  const { gameId, client: player } = await scenes.playing();
  const { token } = player.user;
  const handshakes = [
    ...ODD_VALUES.map((value) => ({ auth: { token: value } })),
    ...ODD_VALUES.map((value) => ({ auth: { token, patches: value } })),
    ...['table', 'type', 'seat', 'patches'].flatMap((field) =>
      ODD_TEXTS.map((text) => ({ query: { table: gameId, [field]: text } })),
    ),
  ];
  for (const handshake of handshakes) {
    const client = simulator.connectAs(player.user, handshake);
    const verdict = await new Promise((resolve) =>
      client.socket
        .on('connect', () => resolve('admitted'))
        .on('connect_error', ({ message }) => resolve(message)),
    );
    const hasToken = !handshake.auth || handshake.auth.token === token;
    expect(verdict, JSON.stringify(handshake)).toBe(hasToken ? 'admitted' : 'Unauthorized');
    client.close();
  }
  await player.playWith(megawatt.bot, 1);
  expect(simulator.errors).toEqual([]);
});
