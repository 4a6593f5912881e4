import fc from 'fast-check';
import { expect, onTestFinished, vi } from 'vitest';
import { RateLimiter } from '../../simulator/RateLimiter';

/** Text that has tripped parsers, databases and lookups in plain objects. */
export const ODD_TEXTS = [
  ...['', ' ', '\0', '__proto__', 'constructor', 'length', 'null', 'NaN', "' OR 1=1 --", '%', '😀'],
  ...['-1', '0', '1.5', '1e308', '9'.repeat(30), 'x'.repeat(3000)],
];

export const ODD_VALUES = [
  ...[undefined, null, true, false, 0, -1, 1.5, 2 ** 53, 1e308, '\ud800', ...ODD_TEXTS],
  ...[[], [[]], ['a', 1], {}, { toString: null }, { length: 1e9 }, { constructor: 'x' }],
  JSON.parse('{"__proto__": {"ok": true}}'),
  ...fc.sample(fc.jsonValue({ maxDepth: 2 }), { seed: 8, numRuns: 5 }),
];

export const REFUSAL = { code: expect.any(String), message: expect.any(String) };

/** A limit's refusal would hide the one that is being tested. */
export function liftRateLimits() {
  const take = vi.spyOn(RateLimiter.prototype, 'take').mockReturnValue(true);
  onTestFinished(() => take.mockRestore());
}

/** A signed-in player who is at no table. */
export function newPlayer({ store }) {
  const username = `n${store.users.all().length}`;
  const user = store.users.add({
    username,
    email: `${username}@tablee.example`,
    passwordHash: 'none',
    canPlay7wonders: true,
  });
  return { ...user, token: store.tokens.issue(user._id, 'session') };
}
