import type { Page } from '@playwright/test';
import {
  confirm,
  createTableFromLobby,
  expect,
  expectUsable,
  playThroughScreens,
  signIn,
  watchSeat,
} from './app';
import {
  expectConsultTabsUsable,
  expectMenuAndWideLayoutUsable,
  expectTelevisionUsable,
} from './gameScreens';
import { expectNoFrench, playIn, wordsOf } from './words';

/** Late enough for the tabs and the board to hold something, and before any game's end. */
const MIDGAME_MOVE = 15;

export const actionsIn = (messages) =>
  messages.filter(({ event }) => event === 'action').map(({ message }) => message);

const journalOf = (page: Page) => page.getByRole('group', { name: 'Journal' });

const scoresOf = (page: Page) => page.getByRole('table', { name: /^(Classement|Ranking)$/ });

/** Each player's place and name, best first. */
export const rankingOf = (page: Page) => scoresOf(page).getByRole('columnheader');

/** The results have these categories, in this order, each with a figure for every player. */
export async function expectCategories(page: Page, players: number, labels: string[]) {
  await expect(rankingOf(page)).toHaveCount(players);
  await expect(scoresOf(page).getByRole('rowheader')).toContainText(labels);
  for (const name of labels) {
    const has = page.getByRole('rowheader', { name, exact: true });
    const figures = scoresOf(page).getByRole('row').filter({ has }).getByRole('cell');
    await expect(figures).toHaveText(Array(players).fill(/^−?\d+/));
  }
}

/** Signs in and creates a table, up to its intro. */
export async function hostTable(
  page: Page,
  url: string,
  title: string,
  seats: number,
  { host = 'joueur1', language = '' } = {},
) {
  const seat = watchSeat(page);
  if (language) playIn(page, language);
  await page.goto(`${url}/board-games${language && `?lang=${language}`}`);
  await signIn(page, host);
  await createTableFromLobby(page, title, seats);
  return seat;
}

export async function takePlace(page: Page, place: string) {
  const button = page.getByRole('button', { name: place });
  await button.click();
  await expect(button).toHaveAttribute('aria-pressed', 'true');
}

export async function takePlaceAndColour(page: Page, place: string, colour: string) {
  await takePlace(page, place);
  await page.getByRole('button', { name: colour }).click();
  await expect(page.getByRole('button', { pressed: true })).toContainText([place, colour]);
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(2);
}

export async function startGame(page: Page) {
  const t = await wordsOf(page, 'table');
  await page.getByRole('button', { name: t('intro.start') }).click();
}

/**
 * Plays to the results, and returns the phases met. It checks that each phase and the results are
 * usable, and at the move `midgame` every other screen of the game.
 */
export async function playToResults(
  page: Page,
  seat,
  enter,
  { midgame = MIDGAME_MOVE, hasBoard = true } = {},
) {
  const t = await wordsOf(page, 'table');
  const phases = new Set<string>();
  let move = 0;
  async function checkAndEnter(state, actions) {
    if (!phases.has(state.state)) await expectUsable(page);
    if (t.language === 'en') await expectNoFrench(page);
    phases.add(state.state);
    if (++move === midgame) {
      await expectConsultTabsUsable(page);
      if (hasBoard) {
        await expectMenuAndWideLayoutUsable(page);
        await expectTelevisionUsable(page, journalOf);
      }
    }
    await enter(state, actions);
  }
  await playThroughScreens(page, seat, checkAndEnter, Infinity, async () => {
    if (move === midgame) {
      await expect(page.getByRole('dialog', { name: 'Confirmation' })).toBeVisible();
      await expectUsable(page);
    }
    if (t.language === 'en') await expectNoFrench(page);
    await confirm(page);
  });
  expect(move).toBeGreaterThanOrEqual(midgame);

  await expect(page.getByText(t('results.over'))).toBeVisible();
  await expect(page.getByRole('figure')).toHaveCount(hasBoard ? 1 : 0);
  await expectUsable(page);
  if (t.language === 'en') await expectNoFrench(page);
  if (hasBoard) await expectTelevisionUsable(page, rankingOf);
  return phases;
}

/** Leaves the results for the lobby, and returns its list of previous games. */
export async function returnToHistory(page: Page) {
  const t = await wordsOf(page, 'table');
  await page.getByRole('link', { name: t('results.back') }).click();
  return page.getByRole('region', { name: 'Previous games' });
}

/**
 * Starts a table of `joinBaseTable` and plays some moves, which the server must receive exactly as
 * `choose` made them, with no event that the base protocol lacks. Returns the moves.
 */
export async function playOnBaseServer(
  page: Page,
  { seat, start, received },
  { moves, choose, enter },
) {
  await start();
  const chosen = [];
  await playThroughScreens(
    page,
    seat,
    async (state, actions) => {
      expect(state.board).toBeUndefined();
      chosen.push(choose(state, actions, chosen.length));
      await enter(chosen.at(-1), state, actions);
    },
    moves,
  );
  expect(actionsIn(received)).toEqual(chosen);
  expect(new Set(received.map(({ event }) => event))).toEqual(new Set(['id', 'action']));
  return chosen;
}
