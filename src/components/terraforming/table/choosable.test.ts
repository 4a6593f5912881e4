import { expect, test } from 'vitest';
import { isAllowed } from '../../../protocol/action';
import { moments } from '../moments';
import { type Choosable, choosable, replayed, type Selection } from './choosable';

const at = (moment: string, selection: Partial<Selection> = {}): Choosable =>
  choosable(moments.panel(moment), { picked: [], cell: '', isSelling: false, ...selection });

const litIn = ({ pieces }: Choosable): string[] =>
  [...pieces]
    .filter(([, click]) => 'action' in click && isAllowed(click.action))
    .map(([name]) => name);

test('a turn lights what is allowed, and keeps the reason of the rest', () => {
  const turn = at('turn');
  expect(litIn(turn)).toEqual(
    expect.arrayContaining([
      'hand:bushes',
      'action:stratopolis',
      'project:CITY',
      'project:plant',
      'stock:seat-3:plant',
      'goal:BANQUIER',
    ]),
  );
  expect(turn.pieces.get('hand:fish')).toMatchObject({ action: { ok: false } });
  expect(litIn(at('turn-no-money'))).toEqual([]);
});

test('nothing may be chosen without offers', () => {
  const idle = { ...moments.panel('turn'), actions: [] };
  expect(choosable(idle, { picked: ['fish'], cell: 'A2', isSelling: true }).pieces.size).toBe(0);
});

test('a sale leaves only the hand, and needs a card', () => {
  expect(at('turn', { isSelling: true }).main).toBeUndefined();
  const { pieces, main } = at('turn', { isSelling: true, picked: ['fish', 'not-in-hand'] });
  expect([...pieces.keys()].filter((name) => !name.startsWith('hand:'))).toEqual([]);
  expect(pieces.get('hand:fish')).toEqual({ picked: [] });
  expect(main).toMatchObject({ soldCardIds: ['fish'] });
});

test('preludes are kept in the order picked, and no more than asked', () => {
  const picked = ['great-aquifer', 'mining-operations'];
  expect(at('prelude', { picked: picked.slice(1) }).main).toBeUndefined();
  const { main, pieces } = at('prelude', { picked });
  expect(main).toMatchObject({ preludes: picked });
  expect(pieces.get('spread:eccentric-sponsor')).toEqual({ isFull: true });
});

test('only an offered cell comes to an action', () => {
  expect(at('place-tile', { cell: 'E1' }).main).toMatchObject({ rowNumber: 'E' });
  expect(at('place-tile', { cell: 'E' }).main).toBeUndefined();
});

test('a stock stands for the largest attack on it, and my own card comes last', () => {
  expect(at('reduce-any').pieces.get('stock:seat-1:plant')).toMatchObject({
    action: { nbResources: 3 },
  });
  expect(at('predator').spread.at(-1)).toBe('ecological-zone');
});

test('beside an exchange, an addition is an option', () => {
  expect(at('navette-titan')).toMatchObject({ spread: [], options: [{ kind: 'add' }] });
});

test.each(['corpo-choice', 'prelude', 'draft', 'end-draft', 'select-from-deck'])(
  'a replay of %s lays out the same cards, and offers none',
  (moment) => {
    const { spread, pieces, picked } = replayed(moments.view(moment), undefined);
    expect(spread).not.toEqual([]);
    expect(spread).toEqual(at(moment).spread);
    expect([pieces.size, picked]).toEqual([0, []]);
  },
);

test('a replay ticks the cards that were taken', () => {
  const picked = ['mining-operations', 'great-aquifer'];
  expect(replayed(moments.view('prelude'), at('prelude', { picked }).main).picked).toEqual(picked);
  const { spread, pieces } = at('draft');
  const { action } = pieces.get(`spread:${spread[1]}`);
  expect(replayed(moments.view('draft'), action).picked).toEqual([spread[1]]);
});
