import { expect, test } from 'vitest';
import { range } from '../../src/catalogue/lists';
import { RULES } from '../games/registry';
import { botMoves, startMatch } from './match';
import { sharing } from './sharing';

test('a part is worked out again only for another source', () => {
  const share = sharing();
  const copy = (source) => ({ ...source });
  const [first, second] = [{ round: 1 }, { round: 2 }];
  expect(share(copy, first)).toBe(share(copy, first));
  expect(share(copy, second)).toEqual(second);
});

test.each(Object.values(RULES))(
  'sharing changes no view of a $key game',
  { tags: ['full'] },
  (rules) => {
    const players = range(3).map((seat) => ({ userId: `u${seat}`, username: `p${seat}` }));
    const share = sharing();
    for (const { match } of botMoves(rules, startMatch(rules, players, 'share'), 'share')) {
      const [shared, alone] = [share, undefined].map((how) =>
        JSON.stringify([0, 1, null].map((viewer) => rules.view(match.game, viewer, how))),
      );
      expect(shared).toBe(alone);
    }
  },
);
