import { expect, test } from 'vitest';
import { action, attempt, card, journal, moves, offers, play, playing, position } from './support';

test.each([
  ['Aucune production à copier', card('robotic-workforce'), { hand: ['robotic-workforce'] }],
  ['Aucune carte à défausser', card('sponsored-academies'), { hand: ['sponsored-academies'] }],
  ['La pioche est vide', action('inventors-guild'), { played: { 'inventors-guild': 0 } }],
  ['Aucun animal à prendre', action('predators'), { played: { predators: 0 } }],
  ['Aucun microbe à prendre', action('ants'), { played: { ants: 0 } }],
])('a closed choice says "%s"', (reason, pick, seat) => {
  expect(offers(position([seat], { deck: [] })).find(pick)).toMatchObject({ ok: false, reason });
});

test('a refusal is worded, and keeps its phrase', () => {
  const seat = { choosing: 'END_DRAFT', drafted: ['mine'], stock: { money: 0 } };
  const buying = position([seat], { stage: 'purchases' });
  expect(attempt(buying, 0, 'EndDraftAction', { keptCardIds: ['mine'] })).toMatchObject({
    message: 'Vous n’avez pas de quoi payer autant de cartes.',
    phrase: { key: 'refusal.tooExpensive' },
  });
});

test('the journal tells of a sale and of a copy', () => {
  const soldCardIds = ['mine', 'moss'];
  const sold = play(position([{ hand: soldCardIds }]), 0, 'ActionVenteDeBrevet', { soldCardIds });
  const copied = playing('robotic-workforce', { played: { mine: 0 } });
  expect([sold, copied].map((state) => journal(state).at(-1)!.parts)).toEqual([
    ['vend ', '2 cartes'],
    ['copie la production de ', 'Mine'],
  ]);
});

test('a victim is stored as an id, and read by name', () => {
  const before = position([{ hand: ['virus'] }, { stock: { plant: 2 } }]);
  const { players, ...rest } = moves(before, card('virus'), 'ActionReduceAny');
  const { username } = players[1];
  expect(JSON.stringify(rest)).not.toContain(username);
  expect(journal({ players, ...rest }).at(-1)!.parts).toEqual([
    'retire ',
    '2 plantes',
    ' à ',
    username,
  ]);
});
