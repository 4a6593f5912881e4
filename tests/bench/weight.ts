import { GAME_KEYS } from '../../src/protocol/games';
import { BUDGETS, decisionsOf, openReplay, weigh } from '../support/weight';
import { printTable, verdict, withPhones, withSimulator } from './support';

const row = (page: string, { code, all }, budget, english = { code }) => ({
  Page: page,
  'JS and CSS, kB': (code / 1000).toFixed(1),
  'In all, kB': (all / 1000).toFixed(1),
  Budget: verdict(code <= budget.code && all <= (budget.all ?? Infinity)),
  'JS and CSS in English, kB': (english.code / 1000).toFixed(1),
});

export default () =>
  withPhones(async (newPhone) => {
    const home = await newPhone();
    const rows = [
      row(
        'home',
        await withSimulator({}, ({ url }) => weigh(home, () => home.goto(url))),
        BUDGETS.home,
      ),
    ];
    for (const gamekey of GAME_KEYS) {
      const flags = ['--replay', decisionsOf(gamekey)[0].file];
      const weighIn = async (language: string) => {
        const page = await newPhone();
        return withSimulator({ flags }, (simulator) =>
          weigh(page, () => openReplay(page, simulator, language)),
        );
      };
      rows.push(row(gamekey, await weighIn(''), BUDGETS.game, await weighIn('en')));
    }
    printTable(rows);
  });
