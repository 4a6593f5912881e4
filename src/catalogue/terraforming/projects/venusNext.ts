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
  blue('aerial-mappers', 'Cartographes aériens', 11, ['venus'], {
    holds: 'floater',
    action: [either([addToCard(1, 'floater')], [payHere(), draw()])],
    points: 1,
  }),
  event('aerosport-tournament', 'Tournoi d’aérosport', 7, [], {
    requires: { owns: ['floaters', 5] },
    effects: [gain({ money: per('cities') })],
    points: 1,
  }),
  event('air-scrapping-expedition', 'Expédition d’épuration', 13, ['venus'], {
    effects: [raise('venus'), addToCard(3, 'floater', 'venus')],
  }),
  green('atalanta-planitia-lab', 'Laboratoire d’Atalanta', 10, ['venus', 'science'], {
    requires: { tags: { science: 3 } },
    effects: [draw(2)],
    points: 2,
  }),
  green('atmoscoop', 'Écope atmosphérique', 22, ['jovian', 'space'], {
    requires: { tags: { science: 3 } },
    effects: [either([raise('temperature', 2)], [raise('venus', 2)]), addToCard(2, 'floater')],
    points: 1,
  }),
  event('comet-for-venus', 'Comète pour Vénus', 11, ['space'], {
    effects: [raise('venus'), remove({ money: 4 }, 'venusians')],
  }),
  green('corroder-suits', 'Tenues anticorrosion', 8, ['venus'], {
    effects: [prod({ money: 2 }), addToCard(1, 'any', 'venus')],
  }),
  green('dawn-city', 'Cité de l’aube', 15, ['city', 'space'], {
    requires: { tags: { science: 4 } },
    effects: [prod({ energy: -1, titanium: 1 }), special('colony')],
    points: 3,
  }),
  blue('deuterium-export', 'Export de deutérium', 11, ['space', 'venus', 'power'], {
    holds: 'floater',
    action: [either([addHere()], [payHere(), prod({ energy: 1 })])],
  }),
  blue('dirigibles', 'Dirigeables', 11, ['venus'], {
    holds: 'floater',
    action: [addToCard(1, 'floater')],
    always: { paysFor: { what: 'venus', worth: 3 } },
  }),
  blue('extractor-balloons', 'Ballons extracteurs', 21, ['venus'], {
    holds: 'floater',
    effects: [addHere(3)],
    action: [either([addHere()], [payHere(2), raise('venus')])],
  }),
  blue('extremophiles', 'Extrêmophiles', 3, ['venus', 'microbe'], {
    requires: { tags: { science: 2 } },
    holds: 'microbe',
    action: [addToCard(1, 'microbe')],
    points: per('here', 3),
  }),
  blue('floating-habs', 'Habitats flottants', 5, ['venus'], {
    requires: { tags: { science: 2 } },
    holds: 'floater',
    action: [pay(2, 'money'), addToCard(1, 'floater')],
    points: per('here', 2),
  }),
  blue('forced-precipitation', 'Précipitations forcées', 8, ['venus'], {
    holds: 'floater',
    action: [either([pay(2, 'money'), addHere()], [payHere(2), raise('venus')])],
  }),
  green('freyja-biodomes', 'Biodômes de Freyja', 14, ['plant', 'venus'], {
    requires: { min: { venus: 10 } },
    effects: [
      prod({ energy: -1, money: 2 }),
      either([addToCard(2, 'microbe', 'venus')], [addToCard(2, 'animal', 'venus')]),
    ],
    points: 2,
  }),
  event('ghg-import-from-venus', 'Gaz de Vénus', 23, ['space', 'venus'], {
    effects: [prod({ heat: 3 }), raise('venus')],
  }),
  green('giant-solar-shade', 'Parasol solaire géant', 27, ['space', 'venus'], {
    effects: [raise('venus', 3)],
  }),
  green('gyropolis', 'Gyropolis', 20, ['city', 'building'], {
    effects: [prod({ energy: -2, money: per(['venus', 'earth']) }), place('CITY')],
  }),
  event('hydrogen-to-venus', 'Hydrogène pour Vénus', 11, ['space'], {
    effects: [raise('venus'), addToCard(per(['jovian']), 'floater', 'venus')],
  }),
  green('io-sulphur-research', 'Étude du soufre d’Io', 17, ['science', 'jovian'], {
    effects: [ifTags(3, 'venus', draw(3), draw())],
    points: 2,
  }),
  green('ishtar-mining', 'Mines d’Ishtar', 5, ['venus'], {
    requires: { min: { venus: 8 } },
    effects: [prod({ titanium: 1 })],
  }),
  blue('jet-stream-microscrappers', 'Microjets de purification', 12, ['venus'], {
    holds: 'floater',
    action: [either([pay(1, 'titanium'), addHere(2)], [payHere(2), raise('venus')])],
  }),
  blue('local-shading', 'Ombrage local', 4, ['venus'], {
    holds: 'floater',
    action: [either([addHere()], [payHere(), prod({ money: 1 })])],
  }),
  green('luna-metropolis', 'Métropole lunaire', 21, ['city', 'space', 'earth'], {
    effects: [prod({ money: per(['earth']) }), special('colony')],
    points: 2,
  }),
  green('luxury-foods', 'Mets de luxe', 8, [], {
    requires: { tags: { venus: 1, earth: 1, jovian: 1 } },
    points: 2,
  }),
  blue('maxwell-base', 'Base Maxwell', 18, ['city', 'venus'], {
    requires: { min: { venus: 12 } },
    effects: [prod({ energy: -1 }), special('colony')],
    action: [addToCard(1, 'any', 'venus')],
    points: 3,
  }),
  green('mining-quota', 'Quota minier', 5, ['building'], {
    requires: { tags: { venus: 1, earth: 1, jovian: 1 } },
    effects: [prod({ steel: 2 })],
  }),
  green('neutralizer-factory', 'Usine de neutralisants', 7, ['venus'], {
    requires: { min: { venus: 10 } },
    effects: [raise('venus')],
  }),
  green('omnicourt', 'Cour suprême', 11, ['building'], {
    requires: { tags: { venus: 1, earth: 1, jovian: 1 } },
    effects: [raise('rating', 2)],
  }),
  green('orbital-reflectors', 'Réflecteurs orbitaux', 26, ['venus', 'space'], {
    effects: [raise('venus', 2), prod({ heat: 2 })],
  }),
  blue('rotator-impacts', 'Impacts de rotation', 6, ['space'], {
    requires: { max: { venus: 14 } },
    holds: 'asteroid',
    action: [either([pay(6, 'money', 'titanium'), addHere()], [payHere(), raise('venus')])],
  }),
  green('sister-planet-support', 'Soutien de la planète sœur', 7, ['venus', 'earth'], {
    requires: { tags: { venus: 1, earth: 1 } },
    effects: [prod({ money: 3 })],
  }),
  green('solarnet', 'Solarnet', 7, [], {
    requires: { tags: { venus: 1, earth: 1, jovian: 1 } },
    effects: [draw(2)],
    points: 1,
  }),
  event('spin-inducing-asteroid', 'Astéroïde de rotation', 16, ['space'], {
    requires: { max: { venus: 10 } },
    effects: [raise('venus', 2)],
  }),
  green('sponsored-academies', 'Académies parrainées', 9, ['earth', 'science'], {
    effects: [special('discard'), draw(3), special('opponentsDraw')],
    points: 1,
  }),
  blue('stratopolis', 'Stratopolis', 22, ['city', 'venus'], {
    requires: { tags: { science: 2 } },
    holds: 'floater',
    effects: [prod({ money: 2 }), special('colony')],
    action: [addToCard(2, 'floater', 'venus')],
    points: per('here', 3),
  }),
  blue('stratospheric-birds', 'Oiseaux stratosphériques', 12, ['venus', 'animal'], {
    requires: { min: { venus: 12 } },
    holds: 'animal',
    effects: [special('payFloater')],
    action: [addHere()],
    points: per('here'),
  }),
  green('sulphur-exports', 'Export de soufre', 21, ['venus', 'space'], {
    effects: [raise('venus'), prod({ money: per(['venus']) })],
  }),
  blue('sulphur-eating-bacteria', 'Bactéries sulfo-oxydantes', 6, ['venus', 'microbe'], {
    requires: { min: { venus: 6 } },
    holds: 'microbe',
    action: [{ kind: 'exchange', from: 'here', to: 'money', rate: 3, orAdd: { count: 1 } }],
  }),
  green('terraforming-contract', 'Contrat de terraformation', 8, ['earth'], {
    requires: { owns: ['rating', 25] },
    effects: [prod({ money: 4 })],
  }),
  blue('thermophiles', 'Thermophiles', 9, ['venus', 'microbe'], {
    requires: { min: { venus: 6 } },
    holds: 'microbe',
    action: [either([addToCard(1, 'microbe', 'venus')], [payHere(2), raise('venus')])],
  }),
  green('venus-governor', 'Gouverneur de Vénus', 4, ['venus', 'venus'], {
    requires: { tags: { venus: 2 } },
    effects: [prod({ money: 2 })],
  }),
  blue('venus-magnetizer', 'Magnétiseur de Vénus', 7, ['venus'], {
    requires: { min: { venus: 10 } },
    action: [prod({ energy: -1 }), raise('venus')],
  }),
  green('venus-soils', 'Sols vénusiens', 20, ['venus', 'plant'], {
    effects: [raise('venus'), prod({ plant: 1 }), addToCard(2, 'microbe')],
  }),
  blue('venus-waystation', 'Relais de Vénus', 9, ['venus', 'space'], {
    always: { discount: { amount: 2, tag: 'venus' } },
    points: 1,
  }),
  blue('venusian-animals', 'Animaux vénusiens', 15, ['venus', 'animal', 'science'], {
    requires: { min: { venus: 18 } },
    holds: 'animal',
    triggers: [when(['science'], addHere())],
    points: per('here'),
  }),
  blue('venusian-insects', 'Insectes vénusiens', 5, ['venus', 'microbe'], {
    requires: { min: { venus: 12 } },
    holds: 'microbe',
    action: [addHere()],
    points: per('here', 2),
  }),
  green('venusian-plants', 'Plantes vénusiennes', 13, ['venus', 'plant'], {
    requires: { min: { venus: 16 } },
    effects: [
      raise('venus'),
      either([addToCard(1, 'microbe', 'venus')], [addToCard(1, 'animal', 'venus')]),
    ],
    points: 1,
  }),
  event('water-to-venus', 'De l’eau pour Vénus', 9, ['space'], { effects: [raise('venus')] }),
];
