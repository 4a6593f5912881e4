import { expect, test } from 'vitest';
import { decisionKey } from './decisionKey';

test('a decision has the key under which its selection was stored, whatever its phrases', () => {
  const offer = { reason: 'Non', ok: false, phrases: { reason: { key: 'no' } } };
  expect(decisionKey('MAIN', [offer])).toBe('["MAIN",[{"ok":false,"reason":"Non"}]]');
});
