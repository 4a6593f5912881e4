import { readdirSync, readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { CARD_IDS } from '../src/catalogue/heliopolis/cards';
import { PLANTS } from '../src/catalogue/megawatt/plants';
import { CARDS as BUILDINGS_AND_LEADERS } from '../src/catalogue/sevenWonders/cards';
import { WONDERS } from '../src/catalogue/sevenWonders/wonders';
import { messages as terraformingWords } from '../src/catalogue/terraforming/messages/fr';
import { CIVIL_CARDS, MILITARY_CARDS } from '../src/catalogue/throughTheAges/cards';
import { searchIn } from '../src/components/manual/CardList/search';
import { Legend } from '../src/components/manual/Legend/Legend';
import { loadManual } from '../src/components/manual/manuals';
import { Rules } from '../src/components/manual/Rules/Rules';
import { GAME_KEYS, PROTOCOLS } from '../src/protocol/games';

const EVERY_CARD = {
  heliopolis: CARD_IDS,
  megawatt: PLANTS.map(({ price }) => String(price)),
  sevenWonders: [
    ...BUILDINGS_AND_LEADERS.map(({ id }) => id),
    ...WONDERS.flatMap(({ id }) => [`${id} A`, `${id} B`]),
  ],
  // Whatever has a name: projects, corporations and preludes.
  terraforming: Object.keys(terraformingWords).flatMap((key) => /^card\.(.*)/.exec(key)?.[1] ?? []),
  throughTheAges: [...CIVIL_CARDS, ...MILITARY_CARDS].map(({ id }) => id),
};

async function contentOf(gamekey, language = 'fr') {
  const manual = await loadManual(gamekey);
  return manual.write(await manual.catalogue.in(language), await manual.prose.in(language));
}

const cardsIn = ({ families }) => families.flatMap(({ cards }) => cards);

/** A drawing that stands in a landscape is a picture, and means nothing. */
const SCENERY =
  /\b(subject|left|right|href)(: |=\{)[^,\n]*|(CARD_ART|ILLUSTRATIONS)\b[^=\n]*= \{[^}]*\}/g;

/** The drawings that a game's components name. */
function iconsOf(gamekey: string): string[] {
  const folder = `src/components/${gamekey}`;
  const sources = readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.stories|\.test)\.tsx?$/.test(name) && !name.startsWith('manual'))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8').replace(SCENERY, ''));
  return [...new Set(sources.join().match(/(?<=gameIcon\(')[\w-]+/g))];
}

test.each(GAME_KEYS)('%s has rules', async (gamekey) => {
  expect((await loadManual(gamekey))?.key).toBe(gamekey);
});

describe.each(GAME_KEYS)('%s', (gamekey) => {
  test('every phase has its part, which is marked', async () => {
    const manual = await loadManual(gamekey);
    const unmarked = [...PROTOCOLS[gamekey].phases, 'GAME_OVER'].filter(
      (phase) =>
        !renderToStaticMarkup(<Rules manual={manual} phase={phase} />).includes('En ce moment'),
    );
    expect(unmarked).toEqual([]);
  });

  test('the legend has every icon', async () => {
    const legend = renderToStaticMarkup(<Legend groups={(await contentOf(gamekey)).legend} />);
    const icons = iconsOf(gamekey);
    expect(icons.length).toBeGreaterThan(8);
    expect(icons.filter((icon) => !legend.includes(`&quot;${icon}.svg`))).toEqual([]);
  });

  test.each(['fr', 'en'])('the list has every card, found by its name in %s', async (language) => {
    const cards = cardsIn(await contentOf(gamekey, language));
    expect(new Set(cards.map(({ id }) => id))).toEqual(new Set(EVERY_CARD[gamekey]));
    const search = searchIn(cards);
    expect(cards.filter((card) => !search(card.name.toUpperCase()).includes(card))).toEqual([]);
  });
});

test('the cards of Through the Ages are listed with their text in the language asked for', async () => {
  const cards = cardsIn(await contentOf('throughTheAges', 'en'));
  expect(cards.find(({ id }) => id === 'rats').text).toBe('Everyone loses all stored food.');
});

describe('the search', () => {
  const search = searchIn([
    { name: 'Port', facts: 'Bâtiment', text: 'Près de l’océan, −2\u00a0M€.' },
    { name: 'Océan', facts: 'Événement', text: 'Main-d’œuvre (O₂).' },
  ]);

  test.each([
    ['', ['Port', 'Océan']],
    ['OCEAN', ['Océan', 'Port']],
    ['evenement  océ', ['Océan']],
    ["d'oeuvre", ['Océan']],
    ['-2 m€', ['Port']],
    ['(o2', ['Océan']],
    ['.*', []],
    ['port evenement', []],
  ])('"%s" finds %j', (query, names) => {
    expect(search(query).map(({ name }) => name)).toEqual(names);
  });
});
