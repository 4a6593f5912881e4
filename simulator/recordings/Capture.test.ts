import { expect, test } from 'vitest';
import { statesOf } from '../../src/protocol/recording';
import { Capture, Secrets } from './Capture';

test('tokens and passwords that a server echoes are left out, and a game’s own tokens are kept', () => {
  const secrets = new Secrets();
  secrets.learnFrom({ email: 'a', password: 'mot de passe' });
  const capture = new Capture(secrets);
  capture.viewer = { userId: '1', username: 'a' };
  capture.receive({
    state: 'AUCTION',
    players: { 1: { password: 'x', authToken: 'y', tokens: [1, 3], note: 'pw=mot de passe' } },
  });
  expect(statesOf(capture.toRecording(capture.guessGame()), 0)).toEqual([
    { state: 'AUCTION', players: { 1: { tokens: [1, 3], note: 'pw=[removed]' } } },
  ]);
});
