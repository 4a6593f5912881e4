import { describe, expect, test } from 'vitest';
import { deckOf } from '../../../simulator/games/throughTheAges/decks';
import { sum } from '../../../src/catalogue/lists';
import { CIVIL_CARDS, MILITARY_CARDS } from '../../../src/catalogue/throughTheAges/cards';
import { TACTICS } from '../../../src/catalogue/throughTheAges/cards/tactics';
import {
  GOVERNMENTS,
  SPECIALS,
  TECHNOLOGIES,
} from '../../../src/catalogue/throughTheAges/cards/technologies';
import { WONDERS } from '../../../src/catalogue/throughTheAges/cards/wonders';
import { messages } from '../../../src/catalogue/throughTheAges/messages/fr';

const ALL = [...CIVIL_CARDS, ...MILITARY_CARDS];

/** Copies in each age, for 2, 3 and 4 players where they differ. */
function copies(cards) {
  return [0, 1, 2, 3]
    .map((age) => [2, 3, 4].map((players) => deckOf(cards, age, players).length))
    .map((counts) => (new Set(counts).size === 1 ? counts[0] : counts.join('/')))
    .join(' ');
}

describe('the checksums', () => {
  test.each([
    ['production', '0 4/4/5 2/4/5 2/4/4'],
    ['urban', '0 7/10/11 8/9/9 7/7/8'],
    ['unit', '0 4/4/5 5/6/7 5/8/9'],
    ['government', '0 2/3/3 2/3/4 3/4/4'],
    ['special', '0 4/6/6 4/5/5 4/4/5'],
    ['wonder', '4 4 4 4'],
    ['leader', '6 6 6 6'],
    ['action', '10 13 13 13'],
    ['event', '10 15 15 15'],
    ['territory', '0 6 6 0'],
    ['tactic', '0 10 6 6'],
    ['aggression', '0 6 9 8'],
    ['war', '0 0 4 6'],
    ['bonus', '0 6 6 6'],
    ['pact', '0 0/2/2 0/4/4 0/4/4'],
  ])('%s cards', (family, expected) => {
    expect(copies(ALL.filter((card) => (card.group ?? card.kind) === family))).toBe(expected);
  });

  test('whole decks', () => {
    expect(copies(CIVIL_CARDS)).toBe('20 44/50/53 44/50/53 44/50/53');
    expect(copies(MILITARY_CARDS)).toBe('10 43/45/45 46/50/50 41/45/45');
  });

  test('costs and bonuses', () => {
    const total = (cards, field) => sum(cards.flatMap((card) => card[field] ?? 0));
    expect([
      TECHNOLOGIES.length,
      total(TECHNOLOGIES, 'science'),
      total(TECHNOLOGIES, 'cost'),
    ]).toEqual([34, 179, 201]);
    expect([total(GOVERNMENTS, 'science'), total(GOVERNMENTS, 'revolutionScience')]).toEqual([
      93, 33,
    ]);
    expect(total(SPECIALS, 'science')).toBe(83);
    expect([WONDERS.flatMap(({ stages }) => stages).length, total(WONDERS, 'stages')]).toEqual([
      53, 169,
    ]);
    expect([total(TACTICS, 'bonus'), total(TACTICS, 'outdated')]).toEqual([91, 43]);
  });
});

test('each card has an id of its own and a name, and each name a card', () => {
  expect(new Set(ALL.map(({ id }) => id)).size).toBe(ALL.length);
  const named = Object.keys(messages).filter((key) => key.startsWith('card.'));
  expect(new Set(named)).toEqual(new Set(ALL.map(({ name }) => `card.${name}`)));
});
