import {
  addHere,
  addToCard,
  blue,
  draw,
  either,
  event,
  gain,
  green,
  ifTags,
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

export const VENUS_NEXT: Card[] = [
  blue('aerial-mappers', 11, ['venus'], {
    holds: 'floater',
    action: [either([addToCard(1, 'floater')], [payHere(), draw()])],
    points: 1,
  }),
  event('aerosport-tournament', 7, [], {
    requires: { owns: ['floaters', 5] },
    effects: [gain({ money: per('cities') })],
    points: 1,
  }),
  event('air-scrapping-expedition', 13, ['venus'], {
    effects: [raise('venus'), addToCard(3, 'floater', 'venus')],
  }),
  green('atalanta-planitia-lab', 10, ['venus', 'science'], {
    requires: { tags: { science: 3 } },
    effects: [draw(2)],
    points: 2,
  }),
  green('atmoscoop', 22, ['jovian', 'space'], {
    requires: { tags: { science: 3 } },
    effects: [either([raise('temperature', 2)], [raise('venus', 2)]), addToCard(2, 'floater')],
    points: 1,
  }),
  event('comet-for-venus', 11, ['space'], {
    effects: [raise('venus'), remove({ money: 4 }, 'venusians')],
  }),
  green('corroder-suits', 8, ['venus'], {
    effects: [prod({ money: 2 }), addToCard(1, 'any', 'venus')],
  }),
  green('dawn-city', 15, ['city', 'space'], {
    requires: { tags: { science: 4 } },
    effects: [prod({ energy: -1, titanium: 1 }), special('colony')],
    points: 3,
  }),
  blue('deuterium-export', 11, ['space', 'venus', 'power'], {
    holds: 'floater',
    action: [either([addHere()], [payHere(), prod({ energy: 1 })])],
  }),
  blue('dirigibles', 11, ['venus'], {
    holds: 'floater',
    action: [addToCard(1, 'floater')],
    always: { paysFor: { what: 'venus', worth: 3 } },
  }),
  blue('extractor-balloons', 21, ['venus'], {
    holds: 'floater',
    effects: [addHere(3)],
    action: [either([addHere()], [payHere(2), raise('venus')])],
  }),
  blue('extremophiles', 3, ['venus', 'microbe'], {
    requires: { tags: { science: 2 } },
    holds: 'microbe',
    action: [addToCard(1, 'microbe')],
    points: per('here', 3),
  }),
  blue('floating-habs', 5, ['venus'], {
    requires: { tags: { science: 2 } },
    holds: 'floater',
    action: [pay(2, 'money'), addToCard(1, 'floater')],
    points: per('here', 2),
  }),
  blue('forced-precipitation', 8, ['venus'], {
    holds: 'floater',
    action: [either([pay(2, 'money'), addHere()], [payHere(2), raise('venus')])],
  }),
  green('freyja-biodomes', 14, ['plant', 'venus'], {
    requires: { min: { venus: 10 } },
    effects: [
      prod({ energy: -1, money: 2 }),
      either([addToCard(2, 'microbe', 'venus')], [addToCard(2, 'animal', 'venus')]),
    ],
    points: 2,
  }),
  event('ghg-import-from-venus', 23, ['space', 'venus'], {
    effects: [prod({ heat: 3 }), raise('venus')],
  }),
  green('giant-solar-shade', 27, ['space', 'venus'], {
    effects: [raise('venus', 3)],
  }),
  green('gyropolis', 20, ['city', 'building'], {
    effects: [prod({ energy: -2, money: per(['venus', 'earth']) }), place('CITY')],
  }),
  event('hydrogen-to-venus', 11, ['space'], {
    effects: [raise('venus'), addToCard(per(['jovian']), 'floater', 'venus')],
  }),
  green('io-sulphur-research', 17, ['science', 'jovian'], {
    effects: [ifTags(3, 'venus', draw(3), draw())],
    points: 2,
  }),
  green('ishtar-mining', 5, ['venus'], {
    requires: { min: { venus: 8 } },
    effects: [prod({ titanium: 1 })],
  }),
  blue('jet-stream-microscrappers', 12, ['venus'], {
    holds: 'floater',
    action: [either([pay(1, 'titanium'), addHere(2)], [payHere(2), raise('venus')])],
  }),
  blue('local-shading', 4, ['venus'], {
    holds: 'floater',
    action: [either([addHere()], [payHere(), prod({ money: 1 })])],
  }),
  green('luna-metropolis', 21, ['city', 'space', 'earth'], {
    effects: [prod({ money: per(['earth']) }), special('colony')],
    points: 2,
  }),
  green('luxury-foods', 8, [], {
    requires: { tags: { venus: 1, earth: 1, jovian: 1 } },
    points: 2,
  }),
  blue('maxwell-base', 18, ['city', 'venus'], {
    requires: { min: { venus: 12 } },
    effects: [prod({ energy: -1 }), special('colony')],
    action: [addToCard(1, 'any', 'venus')],
    points: 3,
  }),
  green('mining-quota', 5, ['building'], {
    requires: { tags: { venus: 1, earth: 1, jovian: 1 } },
    effects: [prod({ steel: 2 })],
  }),
  green('neutralizer-factory', 7, ['venus'], {
    requires: { min: { venus: 10 } },
    effects: [raise('venus')],
  }),
  green('omnicourt', 11, ['building'], {
    requires: { tags: { venus: 1, earth: 1, jovian: 1 } },
    effects: [raise('rating', 2)],
  }),
  green('orbital-reflectors', 26, ['venus', 'space'], {
    effects: [raise('venus', 2), prod({ heat: 2 })],
  }),
  blue('rotator-impacts', 6, ['space'], {
    requires: { max: { venus: 14 } },
    holds: 'asteroid',
    action: [either([pay(6, 'money', 'titanium'), addHere()], [payHere(), raise('venus')])],
  }),
  green('sister-planet-support', 7, ['venus', 'earth'], {
    requires: { tags: { venus: 1, earth: 1 } },
    effects: [prod({ money: 3 })],
  }),
  green('solarnet', 7, [], {
    requires: { tags: { venus: 1, earth: 1, jovian: 1 } },
    effects: [draw(2)],
    points: 1,
  }),
  event('spin-inducing-asteroid', 16, ['space'], {
    requires: { max: { venus: 10 } },
    effects: [raise('venus', 2)],
  }),
  green('sponsored-academies', 9, ['earth', 'science'], {
    effects: [special('discard'), draw(3), special('opponentsDraw')],
    points: 1,
  }),
  blue('stratopolis', 22, ['city', 'venus'], {
    requires: { tags: { science: 2 } },
    holds: 'floater',
    effects: [prod({ money: 2 }), special('colony')],
    action: [addToCard(2, 'floater', 'venus')],
    points: per('here', 3),
  }),
  blue('stratospheric-birds', 12, ['venus', 'animal'], {
    requires: { min: { venus: 12 } },
    holds: 'animal',
    effects: [special('payFloater')],
    action: [addHere()],
    points: per('here'),
  }),
  green('sulphur-exports', 21, ['venus', 'space'], {
    effects: [raise('venus'), prod({ money: per(['venus']) })],
  }),
  blue('sulphur-eating-bacteria', 6, ['venus', 'microbe'], {
    requires: { min: { venus: 6 } },
    holds: 'microbe',
    action: [{ kind: 'exchange', from: 'here', to: 'money', rate: 3, orAdd: { count: 1 } }],
  }),
  green('terraforming-contract', 8, ['earth'], {
    requires: { owns: ['rating', 25] },
    effects: [prod({ money: 4 })],
  }),
  blue('thermophiles', 9, ['venus', 'microbe'], {
    requires: { min: { venus: 6 } },
    holds: 'microbe',
    action: [either([addToCard(1, 'microbe', 'venus')], [payHere(2), raise('venus')])],
  }),
  green('venus-governor', 4, ['venus', 'venus'], {
    requires: { tags: { venus: 2 } },
    effects: [prod({ money: 2 })],
  }),
  blue('venus-magnetizer', 7, ['venus'], {
    requires: { min: { venus: 10 } },
    action: [prod({ energy: -1 }), raise('venus')],
  }),
  green('venus-soils', 20, ['venus', 'plant'], {
    effects: [raise('venus'), prod({ plant: 1 }), addToCard(2, 'microbe')],
  }),
  blue('venus-waystation', 9, ['venus', 'space'], {
    always: { discount: { amount: 2, tag: 'venus' } },
    points: 1,
  }),
  blue('venusian-animals', 15, ['venus', 'animal', 'science'], {
    requires: { min: { venus: 18 } },
    holds: 'animal',
    triggers: [when(['science'], addHere())],
    points: per('here'),
  }),
  blue('venusian-insects', 5, ['venus', 'microbe'], {
    requires: { min: { venus: 12 } },
    holds: 'microbe',
    action: [addHere()],
    points: per('here', 2),
  }),
  green('venusian-plants', 13, ['venus', 'plant'], {
    requires: { min: { venus: 16 } },
    effects: [
      raise('venus'),
      either([addToCard(1, 'microbe', 'venus')], [addToCard(1, 'animal', 'venus')]),
    ],
    points: 1,
  }),
  event('water-to-venus', 9, ['space'], { effects: [raise('venus')] }),
];
