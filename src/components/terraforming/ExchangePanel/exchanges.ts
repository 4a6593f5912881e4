import { cardName } from '../../../catalogue/terraforming/cards';
import type { TerraformingMove } from '../../../catalogue/terraforming/moves';
import { quantity, type Thing } from '../../../catalogue/terraforming/words';

export interface Exchange {
  title: string;
  gives: Thing;
  gets: Thing;
  rate: number;
  isProduction?: boolean;
}

const ENERGY: Exchange = {
  title: 'Vendez de l’énergie',
  gives: 'energy',
  gets: 'money',
  rate: 1,
};
const EXCHANGES: Partial<Record<string, Exchange>> = {
  ISOLATION: {
    title: 'Isolez vos bâtiments',
    gives: 'heat',
    gets: 'money',
    rate: 1,
    isProduction: true,
  },
  NAVETTE_TITAN: {
    title: 'Flotteurs ou titane ?',
    gives: 'floater',
    gets: 'titanium',
    rate: 1,
  },
  BACTERIES_SULFO_OXYDANTES: {
    title: 'Microbes ou M€ ?',
    gives: 'microbe',
    gets: 'money',
    rate: 3,
  },
};

export function exchangeIn(phase: string): Exchange {
  return EXCHANGES[phase] ?? ENERGY;
}

/** "3 microbes contre 9 M€". */
export function describeExchange(
  { gives, gets, rate, isProduction }: Exchange,
  count: number,
): string {
  const suffix = isProduction ? ' de production' : '';
  return `${quantity(count, gives)}${suffix} contre ${quantity(count * rate, gets)}${suffix}`;
}

/** "2 flotteurs sur Dirigeables". */
export function describeAddition({ count, resource, card }: TerraformingMove<'add'>): string {
  return `${quantity(count, resource)} sur ${card === undefined ? 'la carte' : cardName(card)}`;
}
