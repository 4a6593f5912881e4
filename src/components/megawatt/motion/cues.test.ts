import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { createText } from '../../../catalogue/language/text';
import { sum } from '../../../catalogue/lists';
import { messages } from '../../../catalogue/megawatt/messages/fr';
import { messages as tableMessages } from '../../../catalogue/megawatt/table/messages/fr';
import { statesOf } from '../../../protocol/recording';
import { cuesBetween } from './cues';

vi.mock('../../../catalogue/gameIcon', () => ({ gameIcon: (name: string) => name }));

const recording = JSON.parse(
  gunzipSync(readFileSync('fixtures/recordings/megawatt-4p-1.json.gz')).toString(),
);
const { userId } = recording.viewers[0];
const viewer = { userId, t: createText(messages, 'fr'), words: createText(tableMessages, 'fr') };
const states = statesOf(recording, 0).filter((state) => state?.board);
const changes = states.slice(1).map((after, index) => ({
  before: states[index],
  after,
  cues: cuesBetween(states[index], after, viewer),
}));
const all = changes.flatMap(({ cues }) => cues);
const last = states.at(-1).board;

test('nothing moves when nothing changed', () => {
  expect(cuesBetween(states[40], states[40], viewer)).toEqual([]);
});

test('what floats to a purse is what it gained or lost', () => {
  for (const { before, after, cues } of changes) {
    for (const { userId: owner, money } of after.board.players) {
      const had = before.board.players.find((player) => player.userId === owner).money;
      const floated = cues.filter(({ at }) => at === `money:${owner}`).map(({ amount }) => amount);
      expect(had + sum(floated)).toBe(money);
    }
  }
});

test('every house drops once', () => {
  const houses = last.players.flatMap((player) =>
    player.cities.map((city) => `house:${city}:${player.userId}`),
  );
  const dropped = all.filter(({ kind, by }) => kind === 'drop' && by).map(({ at }) => at);
  expect(dropped.sort()).toEqual(houses.sort());
});

test('my plants travel, and those of others are held up', () => {
  const bought = (isMine: boolean) =>
    changes.filter(({ before, after }) =>
      after.log.some(
        (entry) =>
          entry.id > before.log.at(-1).id &&
          entry.phrase.key === 'buysPlant' &&
          (entry.userId === userId) === isMine,
      ),
    );
  expect(bought(true).length).toBeGreaterThan(2);
  for (const { cues } of bought(true)) expect(cues.map(({ kind }) => kind)).toContain('travel');
  expect(all.filter(({ kind }) => kind === 'show')).toHaveLength(bought(false).length);
});

test('each round and each age has its moment', () => {
  const titles = all.filter(({ kind }) => kind === 'moment').map(({ title }) => title);
  expect(titles.filter((title) => title.startsWith('Tour'))).toHaveLength(last.round - 1);
  expect(titles.filter((title) => !title.startsWith('Tour'))).toEqual([
    'Âge II',
    'Âge III',
    'Dernier tour',
  ]);
});
