import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  open: 'Open the bidding at {amount} for plant\u00a0{plant}',
  raise: 'Bid {amount} for plant\u00a0{plant}',
  pass: 'Pass on this plant',
  fold: 'Buy no plant this round',
  scrap: 'Scrap plant\u00a0{plant}',
  buyFuel: 'Buy {bought} for {price}\u00a0Elektro',
  buyNothing: 'Buy no resources',
  build: 'Build in {cities} for {price}\u00a0Elektro',
  stopBuilding: 'Stop building',
  power:
    '{count, plural, =0 {Run no plant} one {Run plant\u00a0{plants}} other {Run plants {plants}}}',
});
