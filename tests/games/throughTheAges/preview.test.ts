import * as v from 'valibot';
import { expect, test } from 'vitest';
import { throughTheAgesPreview } from '../../../simulator/games/throughTheAges/preview';
import { readRecording } from '../../../simulator/recordings/files';
import { statesOf } from '../../../src/protocol/recording';
import { agesStateSchema } from '../../../src/protocol/throughTheAges';

test.each([2, 3, 4])(
  'the preview at %i seats runs from the intro to a result for each',
  (seats) => {
    const recording = throughTheAgesPreview(seats);
    const states = statesOf(recording, 0).map((state) => v.parse(agesStateSchema, state));
    expect(states[0].state).toBe('INTRO');
    expect(recording.steps.filter((step) => step.sent)).toHaveLength(3);
    expect(states.at(-1).results).toHaveLength(seats);
  },
);

test('the stories’ recording is the preview that a table serves', () => {
  const frozen = readRecording('fixtures/recordings/throughTheAges-4p-written.json.gz');
  // The recording has no phrases, and its offers are named after their words.
  const asRead = (recording) =>
    JSON.parse(JSON.stringify(statesOf(recording, 0)), (key, value) =>
      ['phrase', 'phrases', 'offerId'].includes(key) ? undefined : value,
    );
  expect(asRead(frozen)).toEqual(asRead(throughTheAgesPreview(4)));
});
