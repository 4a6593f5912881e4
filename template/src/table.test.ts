import { startSimulator } from 'tablee/testing';
import { expect, onTestFinished, test } from 'vitest';
import { HAND_SIZE } from './cards';
import { rules } from './rules';
import type { Play, View } from './wire';

test('a player plays a whole game against two bots, through the real server', async () => {
  const simulator = await startSimulator({ games: [rules] });
  onTestFinished(simulator.stop);
  const table = await simulator.openTable({
    gamekey: rules.key,
    seats: 3,
    bots: ['easy', 'strong'],
  });
  const player = await table.sit<View, Play>();
  await table.start();
  expect(player.state.hand).toHaveLength(HAND_SIZE);

  const { results } = await player.playUntil('GAME_OVER');
  expect(results).toHaveLength(3);
}, 60_000);
