import { dig, draw, gain, pay, place, prelude, prod, raise } from './notation';
import type { Card } from './vocabulary';

/** More steps than any scale has. */
const ANY_SLACK = 99;

export const PRELUDES: Card[] = [
  prelude('acquired-space-agency', [], gain({ titanium: 6 }), dig(2, 'space')),
  prelude('allied-bank', ['earth'], prod({ money: 4 }), gain({ money: 3 })),
  prelude('aquifer-turbines', ['power'], pay(3, 'money'), prod({ energy: 2 }), place('OCEAN')),
  prelude('biofuels', ['microbe'], prod({ plant: 1, energy: 1 }), gain({ plant: 2 })),
  prelude('biolab', ['science'], prod({ plant: 1 }), draw(3)),
  prelude('biosphere-support', ['plant'], prod({ plant: 2, money: -1 })),
  // The production comes first, as Manutech pays with what it brings.
  prelude('business-empire', ['earth'], prod({ money: 6 }), pay(6, 'money')),
  prelude('dome-farming', ['plant', 'building'], prod({ money: 2, plant: 1 })),
  prelude('donation', [], gain({ money: 21 })),
  prelude('early-settlement', ['building', 'city'], prod({ plant: 1 }), place('CITY')),
  prelude('eccentric-sponsor', [], { kind: 'playCard', discount: 25 }),
  prelude('ecology-experts', ['plant', 'microbe'], prod({ plant: 1 }), {
    kind: 'playCard',
    slack: ANY_SLACK,
  }),
  prelude('experimental-forest', ['plant'], place('FOREST'), dig(2, 'plant')),
  prelude('galilean-mining', ['jovian'], pay(5, 'money'), prod({ titanium: 2 })),
  prelude('great-aquifer', [], place('OCEAN'), place('OCEAN')),
  prelude('huge-asteroid', [], pay(5, 'money'), raise('temperature', 3)),
  prelude('io-research-outpost', ['jovian', 'science'], prod({ titanium: 1 }), draw()),
  prelude('loan', [], prod({ money: -2 }), gain({ money: 30 })),
  prelude('martian-industries', ['building'], prod({ steel: 1, energy: 1 }), gain({ money: 6 })),
  prelude('metal-rich-asteroid', [], gain({ steel: 4, titanium: 4 }), raise('temperature')),
  prelude('metals-company', [], prod({ money: 1, steel: 1, titanium: 1 })),
  prelude('mining-operations', ['building'], prod({ steel: 2 }), gain({ steel: 4 })),
  prelude('mohole', ['building'], prod({ heat: 3 }), gain({ heat: 3 })),
  prelude('mohole-excavation', ['building'], prod({ steel: 1, heat: 2 }), gain({ heat: 2 })),
  prelude('nitrogen-shipment', [], prod({ plant: 1 }), gain({ money: 5 }), raise('rating')),
  prelude('orbital-construction-yard', ['space'], prod({ titanium: 1 }), gain({ titanium: 4 })),
  prelude('polar-industries', ['building'], prod({ heat: 2 }), place('OCEAN')),
  prelude('power-generation', ['power'], prod({ energy: 3 })),
  prelude('research-network', ['wild'], prod({ money: 1 }), draw(3)),
  prelude('self-sufficient-settlement', ['building', 'city'], prod({ money: 2 }), place('CITY')),
  prelude('smelting-plant', ['building'], gain({ steel: 5 }), raise('oxygen', 2)),
  prelude('society-support', [], prod({ plant: 1, energy: 1, heat: 1, money: -1 })),
  prelude('supplier', ['power'], prod({ energy: 2 }), gain({ steel: 4 })),
  prelude('supply-drop', [], gain({ steel: 8, titanium: 3, plant: 3 })),
  prelude('unmi-contractor', ['earth'], raise('rating', 3), draw()),
];
