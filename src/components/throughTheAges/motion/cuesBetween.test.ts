import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sum } from '../../../catalogue/lists';
import { statesOf } from '../../../protocol/recording';
import { entriesBetween } from '../../motion/cues';
import { TABLE_WORDS } from '../table/text';
import { cuesBetween } from './cuesBetween';

const recording = JSON.parse(
  gunzipSync(readFileSync('fixtures/recordings/throughTheAges-4p-2.json.gz')),
);
const viewer = recording.viewers[0].userId;
const states = statesOf(recording, 0).filter((state) => state?.board);
const cues = states
  .slice(1)
  .flatMap((after, index) => cuesBetween(TABLE_WORDS.french, viewer, states[index], after));
const told = (key: string) =>
  states
    .slice(1)
    .flatMap((after, index) => entriesBetween(states[index], after))
    .filter(({ phrase }) => phrase.key === key);

test('each card that is taken leaves its slot', () => {
  const slots = cues.filter(({ kind }) => kind === 'travel').map(({ from }) => from);
  expect(slots).toHaveLength(told('takes').length);
  expect(slots.filter((slot) => !/^row:\d+$/.test(slot))).toEqual([]);
});

test('the culture that floats adds up to the score', () => {
  const floated = cues.filter(({ kind, at }) => kind === 'gain' && at === `culture:${viewer}`);
  expect(sum(floated.map(({ amount }) => amount))).toBe(
    states.at(-1).results.find(({ userId }) => userId === viewer).score,
  );
});

test('each age, each event and the last round have a banner', () => {
  const titles = cues.filter(({ kind }) => kind === 'moment').map(({ title }) => title);
  expect(titles.filter((title) => title !== 'Événement')).toEqual([
    'Âge I',
    'Âge II',
    'Âge III',
    'Dernière manche',
  ]);
  expect(titles).toHaveLength(4 + told('event').length);
});
