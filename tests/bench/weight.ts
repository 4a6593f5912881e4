import { GAME_KEYS } from '../../src/protocol/games';
import { BUDGETS, decisionsOf, openReplay, weigh } from '../support/weight';
import { printTable, verdict, withPhones, withSimulator } from './support';

const row = (page: string, { code, all }, budget) => ({
  Page: page,
  'JS and CSS, kB': (code / 1000).toFixed(1),
  'In all, kB': (all / 1000).toFixed(1),
  Budget: verdict(code <= budget.code && all <= (budget.all ?? Infinity)),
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
      const page = await newPhone();
      const flags = ['--replay', decisionsOf(gamekey)[0].file];
      rows.push(
        row(
          gamekey,
          await withSimulator({ flags }, (simulator) =>
            weigh(page, () => openReplay(page, simulator)),
          ),
          BUDGETS.game,
        ),
      );
    }
    printTable(rows);
  });
