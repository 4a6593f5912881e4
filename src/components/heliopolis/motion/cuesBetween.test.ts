import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { statesOf } from '../../../protocol/recording';
import { entriesBetween } from '../../motion/cues';
import { TABLE_WORDS } from '../table/text';
import { cuesBetween } from './cuesBetween';

const recording = JSON.parse(
  gunzipSync(readFileSync('fixtures/recordings/heliopolis-4p-1.json.gz')),
);
const viewer = recording.viewers[0].userId;
const states = statesOf(recording, 0).filter((state) => state?.board);
const changes = states.slice(1).map((after, index) => ({
  entries: entriesBetween(states[index], after),
  cues: cuesBetween(TABLE_WORDS.french, viewer, states[index], after),
}));
const where = (key: string) =>
  changes.flatMap(({ entries, cues }) =>
    entries.filter(({ phrase }) => phrase.key === key).map((entry) => ({ ...entry, cues })),
  );

test('a pawn walks through as many squares as the journal says', () => {
  const moves = where('advances');
  expect(moves.length).toBeGreaterThan(100);
  expect(moves.map(({ cues }) => cues.find(({ kind }) => kind === 'walk').through.length)).toEqual(
    moves.map(({ phrase }) => phrase.args.steps),
  );
});

test('a theft is a gain for one seat and the same loss for another', () => {
  const [{ phrase, userId, targets, cues }] = where('steals');
  const [[good, amount]] = Object.entries(phrase.args.goods);
  expect(cues).toContainEqual(expect.objectContaining({ at: `${good}:${userId}`, amount }));
  expect(cues).toContainEqual(
    expect.objectContaining({ at: `${good}:${targets[0]}`, amount: -amount }),
  );
});

test('my building travels from my hand, and another seat’s is held up', () => {
  const seen = where('constructs').map(({ userId, cues }) => {
    const { kind } = cues.find((cue) => cue.piece);
    return `${userId === viewer ? 'mine' : 'theirs'} ${kind}`;
  });
  expect(new Set(seen)).toEqual(new Set(['mine travel', 'theirs show']));
});

test('a game has two banners, and a state that is sent again has no cue', () => {
  expect(changes.flatMap(({ cues }) => cues.flatMap((cue) => cue.title ?? []))).toEqual([
    'L’Éclipse est à moitié',
    'Dernier tour',
  ]);
  expect(cuesBetween(TABLE_WORDS.french, viewer, states[40], { ...states[40] })).toEqual([]);
});
