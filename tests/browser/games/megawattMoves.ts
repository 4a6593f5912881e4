import type { Page } from '@playwright/test';
import { cityName } from '../../../src/catalogue/megawatt/france';
import { kindOf } from '../../../src/protocol/action';
import { auctionedPlant, FUELS, purchasedFuel } from '../../../src/protocol/megawatt';
import { wordsOf } from '../support/words';

const startOf = (words: string) => new RegExp(`^${words}`);

/** Works Megawatt's panels until they ask to confirm `action`. `press` clicks by default. */
export async function enterMegawattMove(
  page: Page,
  phase: string,
  action,
  press = (button) => button.click(),
) {
  const [t, table, common] = await Promise.all(
    ['megawatt', 'table', 'common'].map((name) => wordsOf(page, name)),
  );
  const plant = (price: number) => `${t('plant.name', { plant: price })},`;
  const panel = page.getByRole('tabpanel', { name: table('play') });
  const push = (name: string | RegExp) => press(panel.getByRole('button', { name }));
  const kind = kindOf(action);
  if (kind === 'ActionAuctionFold') return push(t('auction.fold'));
  if (kind === 'ActionAuctionPass') return push(t('auction.pass'));
  if (kind === 'AuctionAction') return push(startOf(t('auction.raise', { amount: '' })));
  if (kind === 'NewAuctionAction') {
    await press(
      panel
        .locator('button[aria-pressed]')
        .filter({ has: page.getByLabel(plant(auctionedPlant(action))) }),
    );
    return push(startOf(t('auction.open', { amount: '' })));
  }
  if (phase === 'BUY_RESOURCES') {
    for (const fuel of FUELS) {
      for (let count = 0; count < purchasedFuel(action)[fuel]; count++)
        await push(
          common('stepper.button', { label: t(`fuel.${fuel}`), direction: common('stepper.more') }),
        );
    }
    return push(startOf(t('buy.buy')));
  }
  if (phase === 'BUY_HOUSE') {
    if (action.cities.length === 0) return push(t('build.stop'));
    await push(`${cityName(action.cities[0])} ${action.price} Elektro`);
    return push(startOf(t('build.build')));
  }
  if (phase === 'REMOVE_PLANT') {
    await push(plant(action.powerPlantPrice));
    return push(t('scrap.scrap'));
  }
  return push(startOf(t('power.produce', { output: String.raw`\d+` })));
}
