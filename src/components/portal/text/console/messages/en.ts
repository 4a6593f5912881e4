import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  title: 'Simulator',
  fixture: 'Fixture',
  choose: 'Choose a recording or a moment',
  help: 'Open a fixture to see each of its seats in the real app, on a real socket.',
  latency: 'Latency, each way',
  milliseconds: '{count} ms',
  refuseNext: 'Refuse the next action',
  cutOff: 'The simulator does not answer. Trying again…',

  drop: 'Drop the connection',
  momentName: 'Moment name',
  momentNameRule: 'Letters, digits and dashes',
  save: 'Save',
  saved: 'Saved {file}',
  frames: 'Frames',
  bytes: '{count, plural, one {# byte} other {# bytes}}',

  'kind.recording': 'Recordings',
  'kind.moment': 'Moments',

  'direction.sent': 'sent',
  'direction.received': 'received',

  'failure.silent': 'The simulator does not answer.',
  'failure.closed': 'The simulator has closed this table. Open a fixture to go on.',
  'failure.noFixture': 'There is no such fixture.',
  'failure.nameTaken': 'A moment of that name already exists.',
  'failure.other': '{reason}',
});
