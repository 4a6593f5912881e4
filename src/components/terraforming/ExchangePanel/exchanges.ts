import type { TerraformingMove } from '../../../catalogue/terraforming/moves';
import {
  cardName,
  productionOf,
  quantity,
  type Thing,
} from '../../../catalogue/terraforming/words';
import { type Label, type Text } from '../text';

export interface Exchange {
  title: Label;
  gives: Thing;
  gets: Thing;
  rate: number;
  isProduction?: boolean;
}

const ENERGY: Exchange = {
  title: 'exchange.energy',
  gives: 'energy',
  gets: 'money',
  rate: 1,
};
const EXCHANGES: Partial<Record<string, Exchange>> = {
  ISOLATION: {
    title: 'exchange.heat',
    gives: 'heat',
    gets: 'money',
    rate: 1,
    isProduction: true,
  },
  NAVETTE_TITAN: {
    title: 'exchange.floater',
    gives: 'floater',
    gets: 'titanium',
    rate: 1,
  },
  BACTERIES_SULFO_OXYDANTES: {
    title: 'exchange.microbe',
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
  t: Text,
  { gives, gets, rate, isProduction }: Exchange,
  count: number,
): string {
  const say = isProduction ? productionOf : quantity;
  return t('exchange.deal', { amount: say(t, count, gives), proceeds: say(t, count * rate, gets) });
}

/** What is added, and where. */
export function additionOf(
  t: Text,
  { count, resource, card }: TerraformingMove<'add'>,
): Record<'amount' | 'card', string> {
  return {
    amount: quantity(t, count, resource),
    card: card === undefined ? t('theCard') : cardName(t, card),
  };
}
