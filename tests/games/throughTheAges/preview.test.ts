import * as v from 'valibot';
import { expect, test } from 'vitest';
import { statesOf } from '../../../src/protocol/recording';
import { agesStateSchema } from '../../../src/protocol/throughTheAges';
import { throughTheAgesPreview } from '../../../simulator/previews/throughTheAges';
import { readRecording } from '../../../simulator/recordings/files';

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
  expect(statesOf(frozen, 0)).toEqual(statesOf(throughTheAgesPreview(4), 0));
});
