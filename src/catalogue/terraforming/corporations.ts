import {
  addHere,
  addToCard,
  corporation,
  dig,
  draw,
  gain,
  pay,
  per,
  place,
  prod,
  raise,
  special,
  when,
  whenAnyone,
} from './notation';
import type { Card } from './vocabulary';

/** Never dealt: an option offers it to every player. */
export const BEGINNER = corporation('beginner', 42, [], { always: { freeHand: true } });

export const CORPORATIONS: Card[] = [
  corporation('credicor', 57, [], {
    triggers: [when('costlyProject', gain({ money: 4 }))],
  }),
  corporation('ecoline', 36, ['plant'], {
    effects: [prod({ plant: 2 }), gain({ plant: 3 })],
    always: { greeneryPlants: 7 },
  }),
  corporation('helion', 42, ['space'], {
    effects: [prod({ heat: 3 })],
    always: { heatPays: true },
  }),
  corporation('interplanetary-cinematics', 30, ['building'], {
    effects: [gain({ steel: 20 })],
    triggers: [when(['event'], gain({ money: 2 }))],
  }),
  corporation('inventrix', 45, ['science'], {
    firstAction: [draw(3)],
    always: { slack: 2 },
  }),
  corporation('mining-guild', 30, ['building', 'building'], {
    effects: [prod({ steel: 1 }), gain({ steel: 5 })],
    triggers: [when('metalCell', prod({ steel: 1 }))],
  }),
  corporation('phobolog', 23, ['space'], {
    effects: [gain({ titanium: 10 })],
    always: { worth: { titanium: 1 } },
  }),
  corporation('tharsis-republic', 40, ['building'], {
    firstAction: [place('CITY')],
    triggers: [whenAnyone('marsCity', prod({ money: 1 })), when('city', gain({ money: 3 }))],
  }),
  corporation('thorgate', 48, ['power'], {
    effects: [prod({ energy: 1 })],
    always: { discount: { amount: 3, tag: 'power' }, powerPlantDiscount: 3 },
  }),
  corporation('unmi', 40, ['earth'], {
    action: [pay(3, 'money'), raise('rating'), special('afterRatingGain')],
  }),
  corporation('saturn-systems', 42, ['jovian'], {
    effects: [prod({ titanium: 1 })],
    triggers: [whenAnyone(['jovian'], prod({ money: 1 }))],
  }),
  corporation('teractor', 60, ['earth'], {
    always: { discount: { amount: 3, tag: 'earth' } },
  }),
  corporation('aphrodite', 47, ['plant', 'venus'], {
    effects: [prod({ plant: 1 })],
    triggers: [whenAnyone('venusStep', gain({ money: 2 }))],
  }),
  corporation('celestic', 42, ['venus'], {
    holds: 'floater',
    firstAction: [dig(2, 'floater')],
    action: [addToCard(1, 'floater')],
    points: per('here', 3),
  }),
  corporation('manutech', 35, ['building'], {
    effects: [prod({ steel: 1 })],
    always: { productionPays: true },
  }),
  corporation('morning-star', 50, ['venus'], {
    firstAction: [dig(3, 'venus')],
    always: { venusSlack: 2 },
  }),
  corporation('viron', 48, ['microbe'], { action: [special('repeatAction')] }),
  corporation('cheung-shing', 44, ['building'], {
    effects: [prod({ money: 3 })],
    always: { discount: { amount: 2, tag: 'building' } },
  }),
  corporation('point-luna', 38, ['space', 'earth'], {
    effects: [prod({ titanium: 1 })],
    triggers: [when(['earth'], draw())],
  }),
  corporation('robinson-industries', 47, [], {
    action: [pay(4, 'money'), special('raiseLowest')],
  }),
  corporation('valley-trust', 37, ['earth'], {
    firstAction: [special('extraPrelude')],
    always: { discount: { amount: 2, tag: 'science' } },
  }),
  // 45 M€, and 3 from its own trigger.
  corporation('vitor', 48, ['earth'], {
    firstAction: [special('freeAward')],
    triggers: [when('scoringCard', gain({ money: 3 }))],
  }),
  corporation('arklight', 45, ['animal'], {
    holds: 'animal',
    effects: [prod({ money: 2 })],
    triggers: [when(['animal', 'plant'], addHere())],
    points: per('here', 2),
  }),
  corporation('polyphemos', 50, [], {
    effects: [prod({ money: 5 }), gain({ titanium: 5 })],
    always: { cardPrice: 5 },
  }),
  corporation('stormcraft', 48, ['jovian'], {
    holds: 'floater',
    action: [addToCard(1, 'floater')],
    always: { paysFor: { what: 'heat', worth: 2 } },
  }),
  corporation('lakefront-resorts', 54, ['building'], {
    triggers: [whenAnyone('ocean', prod({ money: 1 }))],
    always: { oceanBonus: 3 },
  }),
  corporation('pristar', 53, [], {
    holds: 'preservation',
    effects: [raise('rating', -2)],
    triggers: [when('quietGeneration', gain({ money: 6 }), addHere())],
    points: per('here'),
  }),
  corporation('terralabs', 14, ['science', 'earth'], {
    effects: [raise('rating', -1)],
    always: { cardPrice: 1 },
  }),
  corporation('utopia-invest', 40, ['building'], {
    effects: [prod({ steel: 1, titanium: 1 })],
    action: [special('liquidate')],
  }),
];
