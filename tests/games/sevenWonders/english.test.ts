import { expect, test } from 'vitest';
import { sevenWonders } from '../../../simulator/games/sevenWonders/rules';
import { GUILDS } from '../../../src/catalogue/sevenWonders/buildings';
import { cardOf, CARDS } from '../../../src/catalogue/sevenWonders/cards';
import { describeCard, describeStage } from '../../../src/catalogue/sevenWonders/describe';
import { messages } from '../../../src/catalogue/sevenWonders/messages/fr';
import { wireCard } from '../../../src/catalogue/sevenWonders/wire';
import { wonderOf, WONDERS } from '../../../src/catalogue/sevenWonders/wonders';
import { describeShares, sharesOf } from '../../../src/components/sevenWonders/shares';
import { CATALOGUE } from '../../../src/components/sevenWonders/text';
import { titleOf } from '../../../src/components/sevenWonders/view';
import { COMMON_TEXT } from '../../../src/components/ui/text';
import { wordWholeGame } from '../../support/gameWording';

const t = await CATALOGUE.in('en');

test.each([
  ['card.', CARDS],
  ['short.', GUILDS],
  ['wonder.', WONDERS],
])('each id has its own name under "%s", and each name its id', async (prefix, pieces) => {
  const keys = Object.keys(messages).filter((key) => key.startsWith(prefix));
  expect(keys.sort()).toEqual(pieces.map(({ id }) => prefix + id).sort());
  for (const language of CATALOGUE.languages) {
    const names = keys.map((await CATALOGUE.in(language)).find).filter(Boolean);
    expect(new Set(names).size).toBe(keys.length);
  }
});

test.each([
  ['scierie', 'Produces 2 wood.'],
  ['friche', 'Produces 1 wood or clay.'],
  ['comptoir-est', 'Buy raw materials from your right neighbour at 1 coin each. Chains to Forum.'],
  ['temple', 'Gives 3 points. Free with Altar. Chains to Pantheon.'],
  ['arene', '3 coins and 1 point per stage built in your city. Free with Dispensary.'],
  ['guilde-des-espions', '1 point per red card in your neighbours’ cities.'],
  ['cachette', 'Gives 2 points. Everyone else loses 1 coin.'],
])('%s is worded from its data', (id, text) => {
  expect(describeCard(t, cardOf(id))).toBe(text);
});

test('a stage gives its cost, then its effect', () => {
  expect(describeStage(t, wonderOf('gizeh').B.stages[3])).toBe(
    'Costs 4 stone and 1 papyrus. Gives 7 points.',
  );
});

test('a known card is named from its id, and another server’s as it was sent', () => {
  const { building } = wireCard('chantier');
  expect(building).toEqual({
    idname: 'chantier',
    name: 'Chantier',
    description: 'Produit 1 bois.',
  });
  expect(titleOf(t, building)).toBe('Lumber Yard');
  expect(titleOf(t, { idname: 'PUITS', name: 'Puits' })).toBe('Puits');
});

test('a payment names a bot in English', async () => {
  const terms = { payment: { left: 2, right: 0, bank: 1 }, sellers: { left: 'Bot rouge' } };
  expect(describeShares(t, sharesOf(t, await COMMON_TEXT.in('en'), terms))).toBe(
    '2 coins to Bot red (left) and 1 coin to the bank',
  );
});

test('all that the rules say in a game is worded in English', () => {
  expect(wordWholeGame(sevenWonders, 7, t.read)).toEqual(
    expect.arrayContaining([
      'Age III begins with recruitment',
      'builds stage 1 of their wonder',
      'You cannot build this card',
      'Treasury',
    ]),
  );
});
