import { cardName } from '../../../catalogue/terraforming/cards';
import { quantity, type Thing } from '../../../catalogue/terraforming/words';
import type { TerraformingAction } from '../../../protocol/terraforming';

export interface Exchange {
  title: string;
  /** The field of an offer that counts what is given. */
  field: 'nbEnergy' | 'nbHeatProduction' | 'flotteur' | 'microbes';
  gives: Thing;
  gets: Thing;
  rate: number;
  isProduction?: boolean;
}

const ENERGY: Exchange = {
  title: 'Vendez de l’énergie',
  field: 'nbEnergy',
  gives: 'energy',
  gets: 'money',
  rate: 1,
};
const EXCHANGES: Partial<Record<string, Exchange>> = {
  ISOLATION: {
    title: 'Isolez vos bâtiments',
    field: 'nbHeatProduction',
    gives: 'heat',
    gets: 'money',
    rate: 1,
    isProduction: true,
  },
  NAVETTE_TITAN: {
    title: 'Flotteurs ou titane ?',
    field: 'flotteur',
    gives: 'floater',
    gets: 'titanium',
    rate: 1,
  },
  BACTERIES_SULFO_OXYDANTES: {
    title: 'Microbes ou M€ ?',
    field: 'microbes',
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
export function describeAddition({
  nbResources = 1,
  cardResources,
  cardId,
}: TerraformingAction): string {
  return `${quantity(nbResources, cardResources)} sur ${cardId === undefined ? 'la carte' : cardName(cardId)}`;
}
