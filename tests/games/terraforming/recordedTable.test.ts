import { expect, test } from 'vitest';
import { readRecording } from '../../../simulator/recordings/files';
import { createText } from '../../../src/catalogue/language/text';
import { messages } from '../../../src/catalogue/terraforming/messages/fr';
import { pointsOf } from '../../../src/catalogue/terraforming/points';
import { cuesBetween } from '../../../src/components/terraforming/motion/cues';
import { choosable } from '../../../src/components/terraforming/table/choosable';
import { isAllowed } from '../../../src/protocol/action';
import { statesOf } from '../../../src/protocol/recording';
import { actionsOf } from '../../../src/protocol/state';
import type { TerraformingState } from '../../../src/protocol/terraforming';

const t = createText<typeof messages>(messages, 'fr');

const games = ['4p-73', '4p-74', '4p-110', '3p-hellas', '2p-elysium', '1p-solo'].map((seed) => {
  const recording = readRecording(`fixtures/recordings/terraforming-${seed}.json.gz`);
  const states = (statesOf(recording, 0) as TerraformingState[]).filter((state) => state?.board);
  const me = recording.viewers[0].userId;
  const changes = states.slice(1).map((after, index) => ({
    before: states[index],
    after,
    cues: cuesBetween(t, states[index], after, me),
  }));
  return { seed, me, states, changes, last: states.at(-1) };
});

/** What the bar's buttons and the paper control answer. */
const WITHOUT_PIECE =
  'pass sell spare pay cancelPayment exchange reduce reduceCard discardSeen discardNothing buyCards keepPreludes keepSeen'.split(
    ' ',
  );

test.each(games)('the points on the table end as the results, in game $seed', ({ last }) => {
  for (const { userId, breakdown } of last.results)
    expect(Object.values(pointsOf(last, last.board, userId))).toEqual(
      breakdown.filter(({ phrase }) => phrase.key.startsWith('score.')).map(({ value }) => value),
    );
});

test.each(games)('every offer has its place on the table, in game $seed', ({ me, states }) => {
  for (const state of states) {
    const { offers, pieces, options } = choosable(
      { state, userId: me, actions: actionsOf(state, me) },
      { picked: [], cell: '', isSelling: false },
    );
    const placed = [...pieces.values(), ...options].map((one) => 'action' in one && one.action);
    for (const { kind, action } of offers)
      if (isAllowed(action) && !WITHOUT_PIECE.includes(kind)) expect(placed).toContainEqual(action);
  }
});

test.each(games)('each tile drops and each generation is announced once, in game $seed', (game) => {
  const cues = game.changes.flatMap((change) => change.cues);
  const { tiles, generation } = game.last.board;
  const drops = cues.flatMap((cue) => (cue.kind === 'drop' ? cue.at : []));
  expect(drops.filter((at) => at.startsWith('tile:')).sort()).toEqual(
    Object.keys(tiles)
      .filter((cell) => !(cell in game.states[0].board.tiles))
      .map((cell) => `tile:${cell}`)
      .sort(),
  );
  const titles = cues.flatMap((cue) => (cue.kind === 'moment' ? cue.title : []));
  expect(titles.filter((title) => title.startsWith('Génération'))).toHaveLength(generation - 1);
});

test('income is shown as the World Government sits, and not again with the generation', () => {
  const { changes, last } = games.find(({ seed }) => seed === '3p-hellas');
  const banners = changes.flatMap(({ cues }) => cues.filter((cue) => cue.kind === 'moment'));
  const paid = banners.filter(({ detail, title }) => detail && title !== 'Dernières forêts');
  expect(paid.map(({ title }) => title)).toEqual(
    Array(last.board.generation - 1).fill('Gouvernement mondial'),
  );
});

test('my card travels, and another seat’s is held up', () => {
  const [{ changes, me }] = games;
  for (const { before, after, cues } of changes) {
    for (const [owner, cards] of Object.entries(after.played)) {
      const added = cards.slice(before.played[owner].length) as { value: string }[];
      for (const { value } of added) {
        const cue =
          owner === me ? { kind: 'travel', from: `card:${value}` } : { kind: 'show', by: owner };
        expect(cues).toContainEqual(expect.objectContaining(cue));
      }
    }
  }
});

test('a bonus floats from its cell, and nothing moves without a change', () => {
  const [{ changes, me, last }] = games;
  const gains = changes.flatMap(({ cues }) => cues.filter((cue) => cue.kind === 'gain'));
  expect(gains.some(({ from }) => from?.[0]?.startsWith('cell:'))).toBe(true);
  expect(cuesBetween(t, last, last, me)).toEqual([]);
});
