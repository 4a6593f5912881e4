import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { compiled } from '../../catalogue/language/compiled';
import { playerName } from '../../catalogue/language/phrasebook';
import { defineCatalogue, loadLanguage } from './catalogue';

function example() {
  const english = vi.fn(async () => ({
    messages: compiled({
      wins: '<b>{name}</b> wins {count, plural, one {# city} other {# cities}}',
    }),
    phrases: compiled({ robs: 'robs <b>{victim}</b>' }),
  }));
  const catalogue = defineCatalogue({
    fr: compiled({ wins: '<b>{name}</b> gagne {count, plural, one {# ville} other {# villes}}' }),
    others: { './messages/en.ts': english },
    terms: { victim: playerName },
  });
  return { catalogue, english };
}

test('a language is fetched when first asked for, and once', async () => {
  const { catalogue, english } = example();
  expect(catalogue.languages).toEqual(['fr', 'en']);
  expect(english).not.toHaveBeenCalled();
  const [t] = await Promise.all([catalogue.in('en'), catalogue.in('en')]);
  expect(catalogue.in('en')).toBe(t);
  expect(english).toHaveBeenCalledOnce();
  expect(catalogue.in('de')).toBe(catalogue.french);
});

test('plurals, numbers and lists are those of the language', async () => {
  const { catalogue } = example();
  const wordings = (t) => [
    t('wins', { b: (parts) => parts.join(''), name: 'A', count: 0 }),
    t('wins', { b: (parts) => parts.join(''), name: 'A', count: 1200 }),
    t.and(['a', 'b', 'c']),
    t.or(['a', 'b']),
  ];
  expect(wordings(catalogue.french)).toEqual([
    'A gagne 0 ville',
    'A gagne 1\u202f200 villes',
    'a, b et c',
    'a ou b',
  ]);
  expect(wordings(await catalogue.in('en'))).toEqual([
    'A wins 0 cities',
    'A wins 1,200 cities',
    'a, b, and c',
    'a or b',
  ]);
});

test('a name stays text, whatever it looks like', () => {
  const wins = example().catalogue.french.rich('wins', { name: '</b>{count}#', count: 2 });
  expect(renderToStaticMarkup(wins)).toBe('<b>&lt;/b&gt;{count}#</b> gagne 2 villes');
});

test('a phrase is read only if the catalogue knows it, and French shows what was sent', async () => {
  const { catalogue } = example();
  const { read } = await catalogue.in('en');
  const phrase = { key: 'robs', args: { victim: 'u1' } };
  expect(read.parts(phrase, [{ userId: 'u1', username: 'Ada' }])).toEqual(['robs ', 'Ada']);
  for (const unknown of [undefined, { key: 'newer' }, { key: 'constructor' }])
    expect(read.text(unknown)).toBeUndefined();
  expect(catalogue.french.read.text(phrase)).toBeUndefined();
});

test('a language that cannot be fetched leaves French', async () => {
  const others = { './messages/en.ts': vi.fn().mockRejectedValueOnce(new TypeError('offline')) };
  const catalogue = defineCatalogue({ fr: compiled({ yes: 'Oui' }), others });
  expect(await catalogue.in('en')).toBe(catalogue.french);
  expect(await loadLanguage('en')).toBe(false);
});
