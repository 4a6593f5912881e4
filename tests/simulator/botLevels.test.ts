import { describe, expect, test } from 'vitest';
import { playBotMove } from '../../simulator/engine/match';
import { chooseMove } from '../../simulator/engine/thinking';
import { RULES } from '../../simulator/games/registry';
import { caughtUp, hostedTable, refusalOf, seatedGuest } from '../support/invitations';
import { temporaryFolder, testSimulator } from '../support/simulator';
import { handThinker } from '../support/thinker';

const { megawatt, sevenWonders } = RULES;
const levelsAt = ({ state }) => state.networkPlayers.map(({ level }) => level);

describe('choosing levels', () => {
  test('`bots` gives levels to the seats that stay empty, and keeps nobody out', async () => {
    const simulator = await testSimulator({ botDelayMs: '60000' });
    const { invite, host } = await hostedTable(simulator, {
      gamekey: 'heliopolis',
      seats: 5,
      bots: ['strong', 'normal'],
    });
    await seatedGuest(simulator, invite);
    await host.send('addBot');
    expect(levelsAt(host)).toEqual([undefined, undefined, 'strong']);
    expect(host.state.table.bots).toEqual(['normal']);
    await host.send('start');
    expect(levelsAt(host)).toEqual([undefined, undefined, 'strong', 'normal', undefined]);
    expect(host.state.table.bots).toBeUndefined();
  });

  test('a bot that is removed leaves its level to the next', async () => {
    const simulator = await testSimulator({ botDelayMs: '60000' });
    const { host } = await hostedTable(simulator, { seats: 3, bots: ['strong', 'normal'] });
    await host.send('addBot');
    await host.send('remove', { userId: host.state.networkPlayers[1].userId });
    await host.send('start');
    expect(levelsAt(host)).toEqual([undefined, 'strong', 'normal']);
  });

  test('only the host changes a level, of a bot, before the start', async () => {
    const simulator = await testSimulator({ botDelayMs: '60000' });
    const { invite, host } = await hostedTable(simulator);
    const guest = await seatedGuest(simulator, invite);
    await host.send('addBot');
    const choice = { userId: host.state.networkPlayers[2].userId, level: 'strong' };
    const codeOf = async (client, changes) =>
      (await client.send('botLevel', { ...choice, ...changes })).code;
    expect(await codeOf(guest)).toBe('NotHost');
    expect(await codeOf(host, { level: 'unbeatable' })).toBe('MalformedMessage');
    expect(await codeOf(host, { userId: guest.user._id })).toBe('NoSuchBot');
    expect(await host.send('botLevel', choice)).toEqual({ ok: true });
    await caughtUp(guest);
    expect(levelsAt(guest)).toEqual([undefined, undefined, 'strong']);
    await host.send('start');
    expect(await codeOf(host, { level: 'easy' })).toBe('AlreadyStarted');
  });

  test.each([
    [{ bots: ['strong', 'strong', 'strong'] }, 'room for 2 bots at most'],
    [{ bots: ['expert'] }, 'bots.0'],
    [{ bots: 'strong' }, 'bots'],
  ])('a table with %j is refused, with the cause', async (table, cause) => {
    const simulator = await testSimulator();
    const { token } = await simulator.signIn('joueur1');
    const body = { gamekey: 'megawatt', seats: 3, ...table };
    const answer = await simulator.call('POST', '/tables', { token, body });
    expect(refusalOf(answer)).toMatch(/^400/);
    expect(answer.body.message).toContain(cause);
  });

  test('rules with no search have easy bots only', async () => {
    const rules = { megawatt: { ...megawatt, search: undefined } };
    const simulator = await testSimulator({}, { rules });
    const { token } = await simulator.signIn('joueur1');
    const body = { gamekey: 'megawatt', seats: 3, bots: ['strong'] };
    const answer = await simulator.call('POST', '/tables', { token, body });
    expect(refusalOf(answer)).toMatch(/^400/);
    expect(answer.body.message).toContain('easy bots only');
  });
});

describe('a bot that thinks', () => {
  /** All choose at once in 7 Wonders, so a person can move while a bot is thinking. */
  async function thinkingTable(flags = {}) {
    const thinker = handThinker();
    const simulator = await testSimulator(flags, { thinker });
    const table = { gamekey: 'sevenWonders', seats: 3, bots: ['strong', 'normal'] };
    const { gameId, clients } = await simulator.seatPlayers(['joueur1'], table);
    const stored = () => simulator.store.matches.load(gameId, sevenWonders);
    return { thinker, simulator, gameId, me: clients[0], stored };
  }

  test('is asked again when its answer comes too late', async () => {
    const { thinker, me, stored } = await thinkingTable();
    const late = await thinker.next();
    expect(late.task).toMatchObject({ level: 'strong', question: { seat: 1 } });
    expect(await me.send('action', me.actions[0])).toEqual({ ok: true });
    late.answer();
    const again = await thinker.next();
    expect([again.task.question.seat, stored().moves]).toEqual([1, 1]);
    again.answer();
    expect((await thinker.next()).task).toMatchObject({ level: 'normal', question: { seat: 2 } });
    expect(stored().moves).toBe(2);
  });

  test.each([
    ['its search fails', ({ reject }) => reject(new Error('out of memory')), 1],
    ['the queue is full', ({ resolve }) => resolve(undefined), 0],
    ['its answer is not allowed', ({ resolve }) => resolve({ class: 'Cheat' }), 1],
  ])('plays as an easy one when %s', async (_cause, fail, errors) => {
    const { thinker, simulator, stored } = await thinkingTable();
    const easy = playBotMove(sevenWonders, stored(), 1, 'test');
    fail(await thinker.next());
    await thinker.next();
    expect(stored().game).toEqual(easy.match.game);
    expect(simulator.errors).toHaveLength(errors);
  });

  test('holds up no other table', async () => {
    const { thinker, simulator, stored } = await thinkingTable();
    await thinker.next();
    const { clients } = await simulator.seatPlayers(['joueur2']);
    await clients[0].playWith(megawatt.bot, 10);
    expect([thinker.tasks.length, stored().moves]).toEqual([1, 0]);
  });

  test('plays though nobody watches, and then lets its table leave memory', async () => {
    const { thinker, simulator, me, stored } = await thinkingTable();
    const first = await thinker.next();
    me.close();
    await expect
      .poll(() => simulator.sockets.audience.clientsAt(me.state.table.gameId))
      .toEqual([]);
    expect(simulator.host.loadedCount).toBe(1);
    first.answer();
    (await thinker.next()).answer();
    await expect.poll(() => simulator.host.loadedCount).toBe(0);
    expect(stored().moves).toBe(2);
  });

  test('keeps its level through a restart, and its old answer is dropped', async () => {
    const dataDir = temporaryFolder();
    const { thinker, simulator } = await thinkingTable({ dataDir });
    const before = await thinker.next();
    await simulator.close();
    before.answer();
    const next = handThinker();
    await testSimulator({ dataDir }, { thinker: next });
    expect((await next.next()).task).toEqual(before.task);
    expect(simulator.errors).toEqual([]);
  });
});

test(
  'in worker threads, each bot plays what its level and the seed say, and stays for the rematch',
  { tags: 'full' },
  async () => {
    const simulator = await testSimulator();
    const levels = ['easy', 'strong', 'normal'] as const;
    const table = { seats: 3, bots: levels.slice(1), options: { length: 'beginner' } };
    const { gameId, clients } = await simulator.seatPlayers(['joueur1'], table);
    await clients[0].playWith(megawatt.bot);
    const history = [...simulator.store.matches.history(gameId, megawatt)];
    const byBots = history.flatMap(({ move }, index) =>
      move?.seat ? [{ ...move, before: history[index - 1].match }] : [],
    );
    expect(byBots.length).toBeGreaterThan(20);
    for (const { seat, action, before } of byBots)
      expect(action).toEqual(chooseMove(megawatt, before, seat, 'test', levels[seat]));
    expect(simulator.errors).toEqual([]);

    const rematch = await clients[0].send('rematch');
    const { members } = simulator.store.tables.find(rematch.gameId);
    expect(members.map(({ level }) => level)).toEqual([undefined, 'strong', 'normal']);
  },
);
