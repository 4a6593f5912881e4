import type { Page } from '@playwright/test';
import { cityName } from '../../../src/catalogue/megawatt/france';
import { FUEL_LABELS } from '../../../src/catalogue/megawatt/fuel';
import { kindOf } from '../../../src/protocol/action';
import { auctionedPlant, FUELS, purchasedFuel } from '../../../src/protocol/megawatt';

/** Works Megawatt's panels until they ask to confirm `action`. `press` clicks by default. */
export async function enterMegawattMove(
  page: Page,
  phase: string,
  action,
  press = (button) => button.click(),
) {
  const panel = page.getByRole('tabpanel', { name: 'JOUER' });
  const push = (name: string | RegExp) => press(panel.getByRole('button', { name }));
  const kind = kindOf(action);
  if (kind === 'ActionAuctionFold') return push('Se retirer');
  if (kind === 'ActionAuctionPass') return push('Passer');
  if (kind === 'AuctionAction') return push(/^Enchérir/);
  if (kind === 'NewAuctionAction') {
    await press(
      panel
        .locator('button[aria-pressed]')
        .filter({ has: page.getByLabel(`Centrale ${auctionedPlant(action)},`) }),
    );
    return push(/^Ouvrir/);
  }
  if (phase === 'BUY_RESOURCES') {
    for (const fuel of FUELS) {
      for (let count = 0; count < purchasedFuel(action)[fuel]; count++)
        await push(`${FUEL_LABELS[fuel]} : plus`);
    }
    return push(/^Acheter/);
  }
  if (phase === 'BUY_HOUSE') {
    if (action.cities.length === 0) return push('Ne plus acheter de maisons');
    await push(`${cityName(action.cities[0])} ${action.price} Elektro`);
    return push(/^Construire/);
  }
  if (phase === 'REMOVE_PLANT') {
    await push(`Centrale ${action.powerPlantPrice},`);
    return push('Démanteler');
  }
  return push(/^Produire/);
}
