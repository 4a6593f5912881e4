import {
  addHere,
  blue,
  cutProduction,
  draw,
  either,
  event,
  gain,
  green,
  look,
  pay,
  payHere,
  per,
  place,
  prod,
  raise,
  remove,
  special,
  when,
} from '../notation';
import type { Card } from '../vocabulary';

export const CORPORATE_ERA: Card[] = [
  green('acquired-company', 10, ['earth'], {
    effects: [prod({ money: 3 })],
  }),
  blue('advanced-alloys', 9, ['science'], {
    always: { worth: { steel: 1, titanium: 1 } },
  }),
  blue('ai-central', 21, ['science', 'building'], {
    requires: { tags: { science: 3 } },
    effects: [prod({ energy: -1 })],
    action: [draw(2)],
    points: 1,
  }),
  blue('anti-gravity-technology', 14, ['science'], {
    requires: { tags: { science: 7 } },
    always: { discount: { amount: 2 } },
    points: 3,
  }),
  green('asteroid-mining-consortium', 13, ['jovian'], {
    requires: { production: 'titanium' },
    effects: [cutProduction(1, 'titanium'), prod({ titanium: 1 })],
    points: 1,
  }),
  event('bribed-committee', 7, ['earth'], {
    effects: [raise('rating', 2)],
    points: -2,
  }),
  green('building-industries', 6, ['building'], {
    effects: [prod({ energy: -1, steel: 2 })],
  }),
  event('business-contacts', 7, ['earth'], { effects: [look(4, 2)] }),
  blue('business-network', 4, ['earth'], {
    effects: [prod({ money: -1 })],
    action: [special('lookAndBuy')],
  }),
  green('callisto-penal-mines', 24, ['jovian', 'space'], {
    effects: [prod({ money: 3 })],
    points: 2,
  }),
  blue('caretaker-contract', 3, [], {
    requires: { min: { temperature: 0 } },
    action: [pay(8, 'heat'), raise('rating')],
  }),
  green('cartel', 8, ['earth'], { effects: [prod({ money: per(['earth']) })] }),
  event('ceos-favorite-project', 1, [], {
    effects: [{ kind: 'addToCard', count: 1, stocked: true }],
  }),
  green('commercial-district', 16, ['building'], {
    effects: [prod({ energy: -1, money: 4 }), place('COMMERCIAL_DISTRICT')],
    points: per('adjacentCities'),
  }),
  green('corporate-stronghold', 11, ['city', 'building'], {
    effects: [prod({ energy: -1, money: 3 }), place('CITY')],
    points: -2,
  }),
  blue('development-center', 11, ['science', 'building'], {
    action: [pay(1, 'energy'), draw()],
  }),
  blue('earth-catapult', 23, ['earth'], {
    always: { discount: { amount: 2 } },
    points: 2,
  }),
  blue('earth-office', 1, ['earth'], {
    always: { discount: { amount: 3, tag: 'earth' } },
  }),
  blue('electro-catapult', 17, ['building'], {
    requires: { max: { oxygen: 8 } },
    effects: [prod({ energy: -1 })],
    action: [either([pay(1, 'plant'), gain({ money: 7 })], [pay(1, 'steel'), gain({ money: 7 })])],
    points: 1,
  }),
  green('energy-tapping', 3, ['power'], {
    effects: [prod({ energy: 1 }), cutProduction(1, 'energy')],
    points: -1,
  }),
  green('fuel-factory', 6, ['building'], {
    effects: [prod({ energy: -1, money: 1, titanium: 1 })],
  }),
  green('gene-repair', 12, ['science'], {
    requires: { tags: { science: 3 } },
    effects: [prod({ money: 2 })],
    points: 2,
  }),
  green('great-escarpment-consortium', 6, [], {
    requires: { production: 'steel' },
    effects: [cutProduction(1, 'steel'), prod({ steel: 1 })],
  }),
  green('hackers', 3, [], {
    effects: [prod({ energy: -1, money: 2 }), cutProduction(2, 'money')],
    points: -1,
  }),
  event('hired-raiders', 1, [], {
    effects: [
      { kind: 'remove', goods: { steel: 2, money: 3 }, victims: 'opponents', steals: true },
    ],
  }),
  event('indentured-workers', 0, [], {
    effects: [{ kind: 'nextCard', discount: 8 }],
    points: -1,
  }),
  blue('industrial-center', 4, ['building'], {
    effects: [place('INDUSTRIAL_CENTER', 'byCity')],
    action: [pay(7, 'money'), prod({ steel: 1 })],
  }),
  event('interstellar-colony-ship', 24, ['earth', 'space'], {
    requires: { tags: { science: 5 } },
    points: 4,
  }),
  event('invention-contest', 2, ['science'], { effects: [look(3, 1)] }),
  blue('inventors-guild', 9, ['science'], {
    action: [special('lookAndBuy')],
  }),
  event('investment-loan', 3, ['earth'], {
    effects: [prod({ money: -1 }), gain({ money: 10 })],
  }),
  green('io-mining-industries', 41, ['jovian', 'space'], {
    effects: [prod({ titanium: 2, money: 2 })],
    points: per(['jovian']),
  }),
  green('lagrange-observatory', 9, ['science', 'space'], {
    effects: [draw()],
    points: 1,
  }),
  event('land-claim', 1, [], { effects: [special('claimLand')] }),
  green('lightning-harvest', 8, ['power'], {
    requires: { tags: { science: 3 } },
    effects: [prod({ energy: 1, money: 1 })],
    points: 1,
  }),
  blue('mars-university', 8, ['science', 'building'], {
    triggers: [when(['science'], special('swapCard'))],
    points: 1,
  }),
  blue('mass-converter', 8, ['science', 'power'], {
    requires: { tags: { science: 5 } },
    effects: [prod({ energy: 6 })],
    always: { discount: { amount: 2, tag: 'space' } },
  }),
  green('media-archives', 8, ['earth'], {
    effects: [gain({ money: per('events') })],
  }),
  blue('media-group', 6, ['earth'], {
    triggers: [when(['event'], gain({ money: 3 }))],
  }),
  green('medical-lab', 13, ['science', 'building'], {
    effects: [prod({ money: per(['building'], 2) })],
    points: 1,
  }),
  green('mine', 4, ['building'], { effects: [prod({ steel: 1 })] }),
  event('mineral-deposit', 5, [], { effects: [gain({ steel: 5 })] }),
  green('mining-area', 4, ['building'], {
    effects: [place('MINING_AREA', 'metalByOwnTile'), special('mineProduction')],
  }),
  green('miranda-resort', 12, ['jovian', 'space'], {
    effects: [prod({ money: per(['earth']) })],
    points: 1,
  }),
  blue('olympus-conference', 10, ['science', 'earth', 'building'], {
    holds: 'science',
    triggers: [when(['science'], either([addHere()], [payHere(), draw()]))],
    points: 1,
  }),
  blue('physics-complex', 12, ['science', 'building'], {
    holds: 'science',
    action: [pay(6, 'energy'), addHere()],
    points: per('here', 1, 2),
  }),
  blue('power-infrastructure', 4, ['power', 'building'], {
    action: [{ kind: 'exchange', from: 'energy', to: 'money', rate: 1 }],
  }),
  green('power-supply-consortium', 5, ['power'], {
    requires: { tags: { power: 2 } },
    effects: [prod({ energy: 1 }), cutProduction(1, 'energy')],
  }),
  blue('protected-habitats', 5, [], { always: { protects: 'habitats' } }),
  blue('quantum-extractor', 13, ['science', 'power'], {
    requires: { tags: { science: 4 } },
    effects: [prod({ energy: 4 })],
    always: { discount: { amount: 2, tag: 'space' } },
  }),
  green('rad-suits', 6, [], {
    requires: { owns: ['cities', 2] },
    effects: [prod({ money: 1 })],
    points: 1,
  }),
  green('research', 11, ['science', 'science'], { effects: [draw(2)], points: 1 }),
  blue('restricted-area', 11, ['science'], {
    effects: [place('RESTRICTED_AREA')],
    action: [pay(2, 'money'), draw()],
  }),
  green('robotic-workforce', 9, ['science'], {
    effects: [special('copyProduction')],
  }),
  event('sabotage', 1, [], {
    effects: [remove({ titanium: 3, steel: 4, money: 7 }, 'opponents')],
  }),
  green('satellites', 10, ['space'], { effects: [prod({ money: per(['space']) })] }),
  blue('security-fleet', 12, ['space'], {
    holds: 'fighter',
    action: [pay(1, 'titanium'), addHere()],
    points: per('here'),
  }),
  blue('space-elevator', 27, ['space', 'building'], {
    effects: [prod({ titanium: 1 })],
    action: [pay(1, 'steel'), gain({ money: 5 })],
    points: 2,
  }),
  blue('space-station', 10, ['space'], {
    always: { discount: { amount: 2, tag: 'space' } },
    points: 1,
  }),
  green('sponsors', 6, ['earth'], { effects: [prod({ money: 2 })] }),
  blue('standard-technology', 6, ['science'], {
    triggers: [when('standardProject', gain({ money: 3 }))],
  }),
  blue('tardigrades', 4, ['microbe'], {
    holds: 'microbe',
    action: [addHere()],
    points: per('here', 4),
  }),
  event('technology-demonstration', 5, ['science', 'space'], {
    effects: [draw(2)],
  }),
  green('terraforming-ganymede', 33, ['jovian', 'space'], {
    effects: [raise('rating', per(['jovian']))],
    points: 2,
  }),
  green('titanium-mine', 7, ['building'], { effects: [prod({ titanium: 1 })] }),
  green('toll-station', 12, ['space'], {
    effects: [prod({ money: per('opponentsSpace') })],
  }),
  green('trans-neptune-probe', 6, ['science', 'space'], { points: 1 }),
  green('tropical-resort', 13, ['building'], {
    effects: [prod({ heat: -2, money: 3 })],
    points: 2,
  }),
  green('vesta-shipyard', 15, ['jovian', 'space'], {
    effects: [prod({ titanium: 1 })],
    points: 1,
  }),
  blue('viral-enhancers', 9, ['science', 'microbe'], {
    triggers: [
      when(['animal', 'plant', 'microbe'], either([gain({ plant: 1 })], [special('addToPlayed')])),
    ],
  }),
  event('virus', 1, ['microbe'], { effects: [remove({ animal: 2, plant: 5 })] }),
];
