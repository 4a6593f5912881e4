import { describe, expect, test } from 'vitest';
import { createText } from '../../../src/catalogue/language/text';
import { cardOf, CIVIL_CARDS, MILITARY_CARDS } from '../../../src/catalogue/throughTheAges/cards';
import { cardText } from '../../../src/catalogue/throughTheAges/cardText/cardText';
import { cardFacts } from '../../../src/catalogue/throughTheAges/cardText/facts';
import { messages as cardEnglish } from '../../../src/catalogue/throughTheAges/cardText/messages/en';
import { messages as cardFrench } from '../../../src/catalogue/throughTheAges/cardText/messages/fr';
import { messages as english } from '../../../src/catalogue/throughTheAges/messages/en';
import { messages as french } from '../../../src/catalogue/throughTheAges/messages/fr';
import { CARD_ART } from '../../../src/components/throughTheAges/pieces/art';

const CARDS = [...CIVIL_CARDS, ...MILITARY_CARDS];
const WORDS = {
  fr: { t: createText(french, 'fr'), w: createText(cardFrench, 'fr') },
  en: { t: createText(english, 'en'), w: createText(cardEnglish, 'en') },
};
const textOf = (language, id) => cardText(WORDS[language], cardOf(id)).replaceAll('\u00a0', ' ');

describe.each(['fr', 'en'])('in %s', (language) => {
  const texts = CARDS.map(({ id }) => textOf(language, id));

  test('every card is worded in whole sentences', () => {
    expect(texts.filter((text) => !/^[\p{Lu}\d+−].*\.$/u.test(text))).toEqual([]);
    expect(texts.filter((text) => /undefined|NaN|[{}]| {2}| [.,]|\.\./.test(text))).toEqual([]);
  });

  test('the printings of one name each have their own text', () => {
    const named = CARDS.map(({ name }, index) => `${name} ${texts[index]}`);
    expect(new Set(named).size).toBe(CARDS.length);
  });
});

test.each([
  ['fr', 'drama', 'Par ouvrier : +2 de culture par tour, +1 de bonheur.'],
  [
    'fr',
    'rich-land-i',
    'Construisez ou améliorez une ferme ou une mine, pour 2 ressources de moins.',
  ],
  ['fr', 'frugality-a', 'Augmentez votre population, puis gagnez 1 de nourriture.'],
  [
    'fr',
    'alexander',
    '+1 de force par unité. Action politique : retirez ce dirigeant et gagnez 1 jeton jaune.',
  ],
  [
    'fr',
    'endowment-for-the-arts',
    'Gagnez 6, 3 ou 2 de culture par rival qui en a plus que vous (à 2, 3 ou 4 joueurs).',
  ],
  [
    'fr',
    'war-over-culture',
    'Le vainqueur prend au vaincu 5 de culture, plus 1 de culture par point d’écart de force.',
  ],
  ['fr', 'rats', 'Chacun perd toute sa nourriture.'],
  [
    'en',
    'communism',
    '7 civil actions and 5 military actions. Up to 4 urban buildings of each kind. −1 happiness.',
  ],
  [
    'en',
    'entrenchments',
    'Each army (1 infantry and 2 artillery) is worth +9 strength. If it has an age A or I unit, it is worth only +5.',
  ],
  ['en', 'enslave', 'Your rival loses 1 worker. Gain 2 food and 2 resources.'],
  ['en', 'uncertain-borders', 'The strongest takes 1 yellow token from the weakest.'],
  [
    'en',
    'impact-of-government',
    'Everyone gains 2 culture per civil action and 1 culture per military action.',
  ],
  [
    'en',
    'acceptance-of-supremacy',
    'A: +1 resource a turn. B: −1 resource a turn. Neither may attack the other.',
  ],
  [
    'en',
    'strategic-territory-i',
    'On colonising it, draw 3 military cards. While you hold it: +2 strength.',
  ],
])('%s: %s', (language, id, text) => {
  expect(textOf(language, id)).toBe(text);
});

test.each([
  ['iron', 'Mine · age I · 5 science to develop · 5 resources per worker'],
  ['despotism', 'Government · age A'],
  ['colossus', 'Wonder · age A · stages of 3 and 3 resources'],
  ['raid-iii', 'Aggression · age III · 3 military actions'],
])('the facts of %s', (id, facts) => {
  expect(cardFacts(WORDS.en, cardOf(id)).join(' · ')).toBe(facts);
});

test('every name has a drawing of its own', () => {
  expect(Object.keys(CARD_ART).sort()).toEqual([...new Set(CARDS.map(({ name }) => name))].sort());
  expect(new Set(Object.values(CARD_ART)).size).toBe(Object.keys(CARD_ART).length);
});
