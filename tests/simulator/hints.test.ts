import { expect, test } from 'vitest';
import { chooseMove } from '../../simulator/engine/thinking';
import { RULES } from '../../simulator/games/registry';
import { caughtUp } from '../support/invitations';
import { testSimulator } from '../support/simulator';
import { byTurn, movesStored, PAIR } from '../support/tables';
import { handThinker } from '../support/thinker';

const { megawatt } = RULES;

test('a hint is the move of a strong bot, which is not played until it is sent', async () => {
  const simulator = await testSimulator();
  const { gameId, clients } = await simulator.seatPlayers(PAIR, { private: true });
  const [awaited, other] = byTurn(clients);
  expect(awaited.state.table.hints).toBe(true);
  await caughtUp(other);
  const lastHeard = other.state;
  const hint = await awaited.send('hint');
  const match = simulator.store.matches.load(gameId, megawatt);
  const strong = chooseMove(megawatt, match, clients.indexOf(awaited), 'test', 'strong');
  expect(hint).toEqual({ ok: true, action: strong });
  expect(await other.send('hint')).toMatchObject({ code: 'NotYourTurn' });
  expect(match.moves).toBe(0);
  expect(other.state).toBe(lastHeard);
  expect(await awaited.send('action', hint.action)).toEqual({ ok: true });
  expect(movesStored(simulator, gameId)).toBe(1);
});

test('no hint is given at a rated table, to an onlooker, or before the start', async () => {
  const thinker = handThinker();
  const simulator = await testSimulator({}, { thinker });
  const { gameId, clients } = await simulator.seatPlayers(PAIR);
  const [awaited, other] = byTurn(clients);
  expect(awaited.state.table.hints).toBeUndefined();
  expect(await awaited.send('hint')).toMatchObject({ ok: false, code: 'NoHints' });
  // The game still rates whoever has left it.
  await other.send('leave');
  expect(await awaited.send('hint')).toMatchObject({ code: 'NoHints' });

  const onlooker = await simulator.connect('joueur3');
  await onlooker.join(gameId, { type: 'MONITOR' });
  expect(await onlooker.send('hint')).toMatchObject({ code: 'OnlyWatching' });
  const early = await simulator.seatPlayers(['joueur4'], { private: true, start: false });
  expect(await early.clients[0].send('hint')).toMatchObject({ code: 'NotPlaying' });
  expect(thinker.tasks).toEqual([]);
});

test('alone against bots, a hint takes the game out of the statistics', async () => {
  const simulator = await testSimulator();
  const { clients } = await simulator.seatPlayers(['joueur1']);
  const [me] = clients;
  await me.until(() => me.actions.length);
  expect(me.state.table.unrated).toBeUndefined();
  expect(await me.send('hint')).toMatchObject({ ok: true });
  await me.playWith(megawatt.bot);
  expect(me.state.table.unrated).toBe('hints');
  expect(simulator.store.ladder.ratingOf('megawatt', me.user._id)).toBeUndefined();
});

async function simultaneousTable() {
  const thinker = handThinker();
  const simulator = await testSimulator({}, { thinker });
  const table = { gamekey: 'sevenWonders', seats: 3, private: true };
  const { clients } = await simulator.seatPlayers([...PAIR, 'joueur3'], table);
  return { thinker, simulator, clients };
}

test('a position is searched once, and again if the game moves on before the answer', async () => {
  const { thinker, clients } = await simultaneousTable();
  const [me, other] = clients;
  const hints = Promise.all([me.send('hint'), me.send('hint')]);
  const late = await thinker.next();
  await caughtUp(me);
  await other.send('action', other.actions[0]);
  late.answer();
  (await thinker.next()).answer();
  const [first, second] = await hints;
  expect([second, await me.send('hint')]).toEqual([first, first]);
  expect(thinker.tasks).toHaveLength(2);
  expect(await me.send('action', first.action)).toEqual({ ok: true });
});

test('a search that fails gives no lesser hint, and can be asked for again', async () => {
  const { thinker, simulator, clients } = await simultaneousTable();
  const failed = clients[0].send('hint');
  (await thinker.next()).reject(new Error('out of memory'));
  expect(await failed).toMatchObject({ code: 'HintUnavailable' });
  expect(simulator.errors).toHaveLength(1);
  const hint = clients[0].send('hint');
  (await thinker.next()).answer();
  expect(await hint).toMatchObject({ ok: true });
});
