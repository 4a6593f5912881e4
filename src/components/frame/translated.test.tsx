import { readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { refuseAtTable, say } from '../../catalogue/table/phrases';
import { loadLanguage } from '../language/catalogue';
import { GameLanguageContext, LanguageContext } from '../language/contexts';
import { megawatt } from '../megawatt/game';
import { GameScreen } from './GameScreen/GameScreen';

const { state, viewer } = JSON.parse(readFileSync('fixtures/moments/megawatt/raise.json', 'utf8'));
const screen = (changes = {}, props = {}) => (
  <GameScreen
    game={megawatt}
    state={{ ...state, ...changes }}
    userId={viewer.userId}
    onAction={() => undefined}
    {...props}
  />
);

async function inEnglish(...args) {
  await loadLanguage('en');
  return renderToStaticMarkup(
    <GameLanguageContext value="en">{screen(...args)}</GameLanguageContext>,
  );
}

test('a game is French with no provider, and whatever the portal’s language', () => {
  const page = renderToStaticMarkup(screen());
  expect(page).toMatch(/lang="fr".*JOUER.*Aux enchères/);
  expect(renderToStaticMarkup(<LanguageContext value="en">{screen()}</LanguageContext>)).toBe(page);
});

test.each([
  ['the game’s', { key: 'folds' }, 'buys no plant this round'],
  ['the table’s', say('table.person'), 'takes their seat back'],
  ['no', undefined, 'tel quel'],
  ['an unknown', { key: 'newer' }, 'tel quel'],
])('a journal entry with %s phrase', async (_kind, phrase, shown) => {
  expect(await inEnglish({ log: [{ id: 1, parts: ['tel quel'], phrase }] })).toContain(shown);
});

test('a refusal is read from its phrase, and never guessed from its code', async () => {
  const refusal = refuseAtTable('StaleOffer', 'refused.stale');
  expect(await inEnglish({}, { refusal })).toContain('That move is no longer offered.');
  const foreign = { ok: false, code: 'StaleOffer', message: 'Trop tard' };
  expect(await inEnglish({}, { refusal: foreign })).toContain('Trop tard');
});

test('bots and removed accounts are renamed, and people are not', async () => {
  const names = ['Bot rouge', 'rouge', 'Compte supprimé', 'Bot'];
  const networkPlayers = state.networkPlayers.map((player, seat) => ({
    ...player,
    username: names[seat],
  }));
  const page = await inEnglish({ networkPlayers, log: [] });
  expect([...page.matchAll(/<bdi>(.*?)</g)].map(([, name]) => name)).toEqual([
    'Bot red',
    'rouge',
    'Deleted account',
    'Bot',
  ]);
});
