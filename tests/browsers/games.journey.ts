import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { By } from 'selenium-webdriver';
import { expect, onTestFinished, test } from 'vitest';
import { DEMO_PASSWORD } from '../../simulator/demo/accounts';
import { appIn } from '../../simulator/http/builtApp';
import { isAllowed } from '../../src/protocol/action';
import { GAME_KEYS } from '../../src/protocol/games';
import { createTable } from '../support/client';
import { temporaryFolder, testSimulator } from '../support/simulator';
import { BROWSERS } from './browsers';
import { named, Visitor } from './Visitor';

/** `BROWSER_MOVES=1000` plays each game to its results. */
const MOVES = Number(process.env.BROWSER_MOVES ?? 4);
const timeout = (10 + MOVES) * 30_000;
const SIZES = { phone: { width: 390, height: 844 }, table: { width: 1440, height: 900 } };

/** The built app, with a script that keeps its errors. */
function watchedApp() {
  const folder = temporaryFolder();
  cpSync('dist/app', folder, { recursive: true });
  cpSync('tests/browsers/watchErrors.js', `${folder}/watchErrors.js`);
  const page = readFileSync(`${folder}/index.html`, 'utf8');
  writeFileSync(
    `${folder}/index.html`,
    page.replace('<title>', '<script src="/watchErrors.js"></script><title>'),
  );
  return appIn(folder);
}

async function logIn(visitor: Visitor, url: string) {
  await visitor.driver.get(`${url}/board-games?lang=fr`);
  await visitor.use(By.css('[autocomplete=username]'), (field) => field.sendKeys('joueur1'));
  await visitor.use(By.css('[type=password]'), (field) => field.sendKeys(DEMO_PASSWORD));
  await visitor.check('login');
  await visitor.tap(By.css('[type=submit]'));
}

async function playHint(visitor: Visitor, me, name: string) {
  const { offerId } = me.actions.find(isAllowed);
  await visitor.see(named('Un conseil'));
  await visitor.check(name);
  // A busy machine may not find a hint in time. The table keeps the one that it has found.
  await expect.poll(() => me.send('hint'), { timeout: 120_000 }).toMatchObject({ ok: true });
  await visitor.tap(named('Un conseil'));
  await visitor.followTheLight(() => visitor.check(`${name}-confirmation`));
  await expect.poll(() => me.actions.map((offer) => offer.offerId)).not.toContain(offerId);
}

async function consultEachTab(visitor: Visitor) {
  await visitor.tap(named('CONSULTER'));
  const tabs = By.css('[role=tablist][aria-label=Consulter] [role=tab]');
  await visitor.see(tabs);
  for (const tab of await visitor.driver.findElements(tabs)) {
    const control = await tab.getDomAttribute('data-control');
    const label = await visitor.driver.executeScript((key) => key.firstChild.textContent, tab);
    await visitor.tap(By.css(`[aria-label=Consulter] [data-control="${control}"]`));
    await visitor.see(By.css(`[role=tabpanel] [role=tabpanel][aria-label="${label}"]`));
    await visitor.check(control.replace(/\W+/g, '-'));
  }
}

for (const [browser, open] of Object.entries(BROWSERS))
  for (const gamekey of GAME_KEYS)
    for (const [layout, size] of Object.entries(SIZES))
      test(`${browser} plays ${gamekey} on the ${layout}`, { timeout }, async () => {
        const folder = `test-results/browsers/${gamekey}-${layout}/${browser}`;
        const simulator = await testSimulator({}, { frontend: watchedApp() });
        const visitor = new Visitor(await open(size), size, folder);
        onTestFinished(({ task }) => task.result.errors && visitor.picture('failure'));
        const user = await simulator.signIn('joueur1');
        const table = { gamekey, seats: 3, seed: layout, private: true };
        const gameId = await createTable(simulator.url, user.token, table);
        const tableLink = By.css(`a[href="/${gamekey}/${gameId}"]`);

        await logIn(visitor, simulator.url);
        await visitor.see(tableLink);
        await visitor.check('lobby');
        await visitor.tap(tableLink);
        await visitor.see(named('Lancer la partie'));
        await visitor.check('waiting-room');
        await visitor.tap(named('Lancer la partie'));

        const me = simulator.connectAs(user);
        // While bots choose too, the hint would change with each of their moves.
        const isMyTurn = () => me.actions.some(isAllowed) && me.state.awaited.length === 1;
        for (let moves = 0; moves < MOVES; moves++) {
          await me.until(() => me.state?.results || isMyTurn());
          if (me.state.results) break;
          await playHint(visitor, me, me.state.state);
        }

        if (me.state.results) await visitor.see(By.css('table[aria-label=Classement]'));
        else if (layout === 'phone') await consultEachTab(visitor);
        else await visitor.see(By.css('[aria-label=Table] [data-piece]'));
        await visitor.check('last');
        await visitor.tap(named('Comment jouer'));
        await visitor.see(By.css('[role=dialog] [role=tabpanel]'));
        await visitor.check('rules');
        expect(simulator.errors).toEqual([]);
      });
