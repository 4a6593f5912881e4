import { expect, test } from 'vitest';
import { compiled } from './compiled';
import { definePhrasebook, playerName, quoted, worded } from './phrasebook';

const { say, phrasebook } = definePhrasebook(
  {
    messages: compiled({}),
    phrases: compiled({
      passes: 'passe',
      robs: 'vole <b>{count, plural, one {# or} other {# ors}}</b> à <b>{victim}</b>',
      opens: '<b>{victim}</b><b>!</b> commence',
      because: 'Non : {cause}',
    }),
  },
  { victim: playerName, cause: quoted },
);
const players = [{ userId: 'u1', username: '<b>{count}</b>' }];

test('every second part is emphasised, wherever the emphasis falls', () => {
  expect(phrasebook.parts(say('passes'))).toEqual(['passe']);
  expect(phrasebook.parts(say('opens', { victim: 'u2' }))).toEqual([
    '',
    'u2',
    '',
    '!',
    ' commence',
  ]);
});

test('a phrase holds a player’s id, and their name stays text', () => {
  const phrase = say('robs', { count: 0, victim: 'u1' });
  expect(phrase).toEqual({ key: 'robs', args: { count: 0, victim: 'u1' } });
  expect(phrasebook.parts(phrase, players)).toEqual(['vole ', '0 or', ' à ', '<b>{count}</b>']);
});

test('a worded field keeps its phrase, which may quote another', () => {
  const reason = say('because', { cause: say('robs', { count: 2, victim: 'u2' }) });
  expect(worded(phrasebook, { reason })).toEqual({
    reason: 'Non : vole 2 ors à u2',
    phrases: { reason },
  });
});

test('an unknown key is named', () => {
  expect(() => phrasebook.text({ key: 'gone' })).toThrow('"gone"');
});
