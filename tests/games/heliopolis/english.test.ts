import { expect, test } from 'vitest';
import { heliopolis } from '../../../simulator/games/heliopolis/rules';
import { CARD_IDS, CARDS } from '../../../src/catalogue/heliopolis/cards';
import { cardText } from '../../../src/catalogue/heliopolis/cardText';
import { messages } from '../../../src/catalogue/heliopolis/messages/fr';
import { CATALOGUE } from '../../../src/components/heliopolis/text';
import { whyIdle } from '../../../src/components/heliopolis/view';
import { CASE_TYPES, GODS } from '../../../src/protocol/heliopolis';
import { wordWholeGame } from '../../support/gameWording';

const t = await CATALOGUE.in('en');

test.each([
  ['card.', CARD_IDS],
  ['case.', CASE_TYPES],
  ['god.', GODS],
])('each id has its own name under "%s", and each name its id', async (prefix, ids) => {
  const keys = Object.keys(messages).filter((key) => key.startsWith(prefix));
  expect(keys.sort()).toEqual(ids.map((id) => prefix + id).sort());
  for (const language of CATALOGUE.languages) {
    const names = keys.map((await CATALOGUE.in(language)).find).filter(Boolean);
    expect(new Set(names).size).toBe(keys.length);
  }
});

test.each([
  ['fete', 'Pay 2 papyrus. Gain 4 gold and 2 points.'],
  ['char', 'Gain 1 iron. This move may be 1 to 8 squares.'],
  ['archives', 'Each time you stop on Temple, gain 1 card.'],
  ['tresor', 'At the end: 1 point per ruby.'],
  ['sanctuaire', 'At the end: 1 point per 4 faith.'],
])('%s is worded from its data', (id, text) => {
  expect(cardText(t, CARDS[id])).toBe(text);
});

test('why a card is idle is read from its phrase, or else shown as it was sent', () => {
  const idleCards = { pillard: 'Rien à voler', ibis: 'Plus tard' };
  const board = { idleCards, idlePhrases: { pillard: { key: 'reason.nothingToSteal' } } };
  expect(whyIdle(t, { state: { board } }, 'pillard')).toBe('Nothing to steal');
  expect(whyIdle(t, { state: { board } }, 'ibis')).toBe('Plus tard');
});

test('a phrase about a card that the catalogue lacks gives way to the text that was sent', () => {
  expect(t.read.text({ key: 'plays', args: { card: 'puits' } })).toBeUndefined();
});

test('all that the rules say in a game is worded in English', () => {
  const idle = ({ board }) => Object.values(board.idlePhrases ?? {});
  expect(wordWholeGame(heliopolis, 4, t.read, idle)).toEqual(
    expect.arrayContaining([
      'moves 3 squares to Market',
      'Take an extra move after this one',
      'The Eclipse is total: the game is over',
      'Rubies',
    ]),
  );
});
