/** What a change of production is worth, given what the seat already produces and needs. */
import { cardOf } from '../../../../src/catalogue/terraforming/cards';
import type { Resource } from '../../../../src/catalogue/terraforming/vocabulary';
import type { Outlook, Prices } from './Outlook';
import { readingOf } from './reading';

/** The spare energy production at which one more step is worth half the first. */
const ENERGY_PLENTY = 2.5;

/** The sum of `count` steps from `from`, each worth less than the last. */
export function tapered(from: number, count: number, plenty: number): number {
  const upTo = (level: number): number => plenty * Math.log1p(Math.max(0, level) / plenty);
  return upTo(from + count) - upTo(from);
}

/** The energy production that the seat's actions leave over. Below zero, they lack some. */
export function spareEnergy({ player }: Outlook): number {
  let spare = player.production.energy;
  for (const { id } of player.played) spare -= readingOf(cardOf(id)).energyBurnt;
  return spare;
}

export function wantedEnergyWorth({ weights }: Outlook, prices: Prices): number {
  return weights.wantedEnergy * prices.stock.money;
}

export function spareEnergyWorth(
  { weights }: Outlook,
  prices: Prices,
  from: number,
  count: number,
): number {
  return (
    count * prices.production.energy +
    weights.spareEnergy * prices.income * tapered(from, count, ENERGY_PLENTY)
  );
}

function energyWorth(outlook: Outlook, prices: Prices, count: number): number {
  const spare = spareEnergy(outlook);
  const wanted = Math.max(prices.production.energy, wantedEnergyWorth(outlook, prices));
  if (count < 0) {
    const taken = Math.min(-count, Math.max(0, spare));
    const isBuilt = prices.left < 1 && outlook.player.production.energy >= -count;
    return (
      spareEnergyWorth(outlook, prices, spare, -taken) + (isBuilt ? 0 : (count + taken) * wanted)
    );
  }
  let lack = prices.left < 1 ? -outlook.player.production.energy : -spare;
  for (const id of outlook.player.hand) lack += readingOf(cardOf(id)).energyTaken;
  const needed = Math.min(count, Math.max(0, lack));
  return needed * wanted + spareEnergyWorth(outlook, prices, Math.max(0, -lack), count - needed);
}

/** By default, from the seat's present level. */
export function productionWorth(
  outlook: Outlook,
  prices: Prices,
  resource: Resource,
  count: number,
  from = outlook.player.production[resource],
): number {
  const price = prices.production[resource];
  switch (resource) {
    case 'money':
      return count * (price + outlook.pull('moneyProduction'));
    case 'steel':
    case 'titanium':
      return (
        price * tapered(Math.max(from, -count), count, outlook.weights.metalPlenty) +
        count * outlook.pull('metalStock')
      );
    case 'plant':
      return count * price;
    case 'energy':
      return energyWorth(outlook, prices, count) + count * outlook.pull('energyProduction');
    case 'heat':
      return count * (price + outlook.pull('heatStock'));
  }
}
