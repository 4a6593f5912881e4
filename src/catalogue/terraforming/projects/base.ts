import {
  addHere,
  addToCard,
  blue,
  cutProduction,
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
  take,
  when,
  whenAnyone,
} from '../notation';
import type { Card } from '../vocabulary';

export const BASE: Card[] = [
  blue('adaptation-technology', 12, ['science'], {
    always: { slack: 2 },
    points: 1,
  }),
  green('adapted-lichen', 9, ['plant'], { effects: [prod({ plant: 1 })] }),
  green('advanced-ecosystems', 11, ['plant', 'microbe', 'animal'], {
    requires: { tags: { plant: 1, animal: 1, microbe: 1 } },
    points: 3,
  }),
  event('aerobraked-ammonia-asteroid', 26, ['space'], {
    effects: [prod({ heat: 3, plant: 1 }), addToCard(2, 'microbe')],
  }),
  green('algae', 10, ['plant'], {
    requires: { min: { oceans: 5 } },
    effects: [prod({ plant: 2 }), gain({ plant: 1 })],
  }),
  blue('ants', 9, ['microbe'], {
    requires: { min: { oxygen: 4 } },
    holds: 'microbe',
    action: [take('microbe'), addHere()],
    points: per('here', 2),
  }),
  blue('aquifer-pumping', 18, ['building'], {
    action: [pay(8, 'money', 'steel'), place('OCEAN')],
  }),
  green('archaebacteria', 6, ['microbe'], {
    requires: { max: { temperature: -18 } },
    effects: [prod({ plant: 1 })],
  }),
  blue('arctic-algae', 12, ['plant'], {
    requires: { max: { temperature: -12 } },
    effects: [gain({ plant: 1 })],
    triggers: [whenAnyone('ocean', gain({ plant: 2 }))],
  }),
  green('artificial-lake', 15, ['building'], {
    requires: { min: { temperature: -6 } },
    effects: [place('OCEAN', 'land')],
    points: 1,
  }),
  green('artificial-photosynthesis', 12, ['science'], {
    effects: [either([prod({ energy: 2 })], [prod({ plant: 1 })])],
  }),
  event('asteroid', 14, ['space'], {
    effects: [raise('temperature'), gain({ titanium: 2 }), remove({ plant: 3 })],
  }),
  green('asteroid-mining', 30, ['jovian', 'space'], {
    effects: [prod({ titanium: 2 })],
    points: 2,
  }),
  green('beam-from-a-thorium-asteroid', 32, ['jovian', 'space', 'power'], {
    requires: { tags: { jovian: 1 } },
    effects: [prod({ heat: 3, energy: 3 })],
    points: 1,
  }),
  event('big-asteroid', 27, ['space'], {
    effects: [raise('temperature', 2), gain({ titanium: 4 }), remove({ plant: 4 })],
  }),
  green('biomass-combustors', 4, ['power', 'building'], {
    requires: { min: { oxygen: 6 } },
    effects: [cutProduction(1, 'plant'), prod({ energy: 2 })],
    points: -1,
  }),
  blue('birds', 10, ['animal'], {
    requires: { min: { oxygen: 13 } },
    holds: 'animal',
    effects: [cutProduction(2, 'plant')],
    action: [addHere()],
    points: per('here'),
  }),
  green('black-polar-dust', 15, [], {
    effects: [prod({ money: -2, heat: 3 }), place('OCEAN')],
  }),
  green('breathing-filters', 11, ['science'], {
    requires: { min: { oxygen: 7 } },
    points: 2,
  }),
  green('bushes', 10, ['plant'], {
    requires: { min: { temperature: -10 } },
    effects: [prod({ plant: 2 }), gain({ plant: 2 })],
  }),
  green('capital', 26, ['city', 'building'], {
    requires: { min: { oceans: 4 } },
    effects: [prod({ energy: -2, money: 5 }), place('CAPITAL')],
    points: per('adjacentOceans'),
  }),
  green('carbonate-processing', 6, ['building'], {
    effects: [prod({ energy: -1, heat: 3 })],
  }),
  green('cloud-seeding', 11, [], {
    requires: { min: { oceans: 3 } },
    effects: [prod({ money: -1, plant: 2 }), cutProduction(1, 'heat')],
  }),
  green('colonizer-training-camp', 8, ['jovian', 'building'], {
    requires: { max: { oxygen: 5 } },
    points: 2,
  }),
  event('comet', 21, ['space'], {
    effects: [raise('temperature'), place('OCEAN'), remove({ plant: 3 })],
  }),
  event('convoy-from-europa', 15, ['space'], {
    effects: [place('OCEAN'), draw()],
  }),
  green('cupola-city', 16, ['city', 'building'], {
    requires: { max: { oxygen: 9 } },
    effects: [prod({ energy: -1, money: 3 }), place('CITY')],
  }),
  blue('decomposers', 5, ['microbe'], {
    requires: { min: { oxygen: 3 } },
    holds: 'microbe',
    triggers: [when(['animal', 'plant', 'microbe'], addHere())],
    points: per('here', 3),
  }),
  green('deep-well-heating', 13, ['power', 'building'], {
    effects: [prod({ energy: 1 }), raise('temperature')],
  }),
  event('deimos-down', 31, ['space'], {
    effects: [raise('temperature', 3), gain({ steel: 4 }), remove({ plant: 8 })],
  }),
  green('designed-microorganisms', 16, ['science', 'microbe'], {
    requires: { max: { temperature: -14 } },
    effects: [prod({ plant: 2 })],
  }),
  green('domed-crater', 24, ['city', 'building'], {
    requires: { max: { oxygen: 7 } },
    effects: [prod({ energy: -1, money: 3 }), gain({ plant: 3 }), place('CITY')],
    points: 1,
  }),
  green('dust-seals', 2, [], {
    requires: { max: { oceans: 3 } },
    points: 1,
  }),
  blue('ecological-zone', 12, ['animal', 'plant'], {
    requires: { owns: ['greeneries', 1] },
    holds: 'animal',
    effects: [place('ECOLOGICAL_ZONE', 'byGreenery')],
    triggers: [when(['animal', 'plant'], addHere())],
    points: per('here', 2),
  }),
  green('energy-saving', 15, ['power'], {
    effects: [prod({ energy: per('cities') })],
  }),
  green('eos-chasma-national-park', 16, ['plant', 'building'], {
    requires: { min: { temperature: -12 } },
    effects: [prod({ money: 2 }), gain({ plant: 3 }), addToCard(1, 'animal')],
    points: 1,
  }),
  blue('equatorial-magnetizer', 11, ['building'], {
    action: [prod({ energy: -1 }), raise('rating')],
  }),
  blue('extreme-cold-fungus', 13, ['microbe'], {
    requires: { max: { temperature: -10 } },
    action: [either([gain({ plant: 1 })], [addToCard(2, 'microbe')])],
  }),
  green('farming', 16, ['plant'], {
    requires: { min: { temperature: 4 } },
    effects: [prod({ money: 2, plant: 2 }), gain({ plant: 2 })],
    points: 2,
  }),
  blue('fish', 9, ['animal'], {
    requires: { min: { temperature: 2 } },
    holds: 'animal',
    effects: [cutProduction(1, 'plant')],
    action: [addHere()],
    points: per('here'),
  }),
  event('flooding', 7, [], {
    effects: [place('OCEAN'), remove({ money: 4 }, 'neighbours')],
    points: -1,
  }),
  green('food-factory', 12, ['building'], {
    effects: [prod({ plant: -1, money: 4 })],
    points: 1,
  }),
  green('fueled-generators', 1, ['power', 'building'], {
    effects: [prod({ money: -1, energy: 1 })],
  }),
  green('fusion-power', 14, ['science', 'power', 'building'], {
    requires: { tags: { power: 2 } },
    effects: [prod({ energy: 3 })],
  }),
  green('ganymede-colony', 20, ['jovian', 'space', 'city'], {
    effects: [special('colony')],
    points: per(['jovian']),
  }),
  green('geothermal-power', 11, ['power', 'building'], {
    effects: [prod({ energy: 2 })],
  }),
  green('ghg-factories', 11, ['building'], {
    effects: [prod({ energy: -1, heat: 4 })],
  }),
  blue('ghg-producing-bacteria', 8, ['science', 'microbe'], {
    requires: { min: { oxygen: 4 } },
    holds: 'microbe',
    action: [either([addHere()], [payHere(2), raise('temperature')])],
  }),
  event('giant-ice-asteroid', 36, ['space'], {
    effects: [raise('temperature', 2), place('OCEAN'), place('OCEAN'), remove({ plant: 6 })],
  }),
  green('giant-space-mirror', 17, ['power', 'space'], {
    effects: [prod({ energy: 3 })],
  }),
  green('grass', 11, ['plant'], {
    requires: { min: { temperature: -16 } },
    effects: [prod({ plant: 1 }), gain({ plant: 3 })],
  }),
  green('great-dam', 12, ['power', 'building'], {
    requires: { min: { oceans: 4 } },
    effects: [prod({ energy: 2 })],
    points: 1,
  }),
  green('greenhouses', 6, ['plant', 'building'], {
    effects: [gain({ plant: per('cities') })],
  }),
  green('heat-trappers', 6, ['power', 'building'], {
    effects: [cutProduction(2, 'heat'), prod({ energy: 1 })],
    points: -1,
  }),
  green('heather', 6, ['plant'], {
    requires: { min: { temperature: -14 } },
    effects: [prod({ plant: 1 }), gain({ plant: 1 })],
  }),
  blue('herbivores', 12, ['animal'], {
    requires: { min: { oxygen: 8 } },
    holds: 'animal',
    effects: [addHere(), cutProduction(1, 'plant')],
    triggers: [when('greenery', addHere())],
    points: per('here', 2),
  }),
  event('ice-asteroid', 23, ['space'], {
    effects: [place('OCEAN'), place('OCEAN')],
  }),
  event('ice-cap-melting', 5, [], {
    requires: { min: { temperature: 2 } },
    effects: [place('OCEAN')],
  }),
  blue('immigrant-city', 13, ['city', 'building'], {
    effects: [place('CITY'), prod({ energy: -1, money: -2 })],
    triggers: [whenAnyone('city', prod({ money: 1 }))],
  }),
  green('immigration-shuttles', 31, ['earth', 'space'], {
    effects: [prod({ money: 5 })],
    points: per('cities', 3),
  }),
  event('import-of-advanced-ghg', 9, ['earth', 'space'], {
    effects: [prod({ heat: 2 })],
  }),
  event('imported-ghg', 7, ['earth', 'space'], {
    effects: [prod({ heat: 1 }), gain({ heat: 3 })],
  }),
  event('imported-hydrogen', 16, ['earth', 'space'], {
    effects: [
      place('OCEAN'),
      either([gain({ plant: 3 })], [addToCard(3, 'microbe')], [addToCard(2, 'animal')]),
    ],
  }),
  event('imported-nitrogen', 23, ['earth', 'space'], {
    effects: [raise('rating'), gain({ plant: 4 }), addToCard(3, 'microbe'), addToCard(2, 'animal')],
  }),
  green('industrial-microbes', 12, ['microbe', 'building'], {
    effects: [prod({ energy: 1, steel: 1 })],
  }),
  green('insects', 9, ['microbe'], {
    requires: { min: { oxygen: 6 } },
    effects: [prod({ plant: per(['plant']) })],
  }),
  green('insulation', 2, [], {
    effects: [{ kind: 'exchange', from: 'heatProduction', to: 'money', rate: 1 }],
  }),
  blue('ironworks', 11, ['building'], {
    action: [pay(4, 'energy'), gain({ steel: 1 }), raise('oxygen')],
  }),
  green('kelp-farming', 17, ['plant'], {
    requires: { min: { oceans: 6 } },
    effects: [prod({ money: 2, plant: 3 }), gain({ plant: 2 })],
    points: 1,
  }),
  green('lake-marineris', 18, [], {
    requires: { min: { temperature: 0 } },
    effects: [place('OCEAN'), place('OCEAN')],
    points: 2,
  }),
  event('large-convoy', 36, ['earth', 'space'], {
    effects: [place('OCEAN'), draw(2), either([gain({ plant: 5 })], [addToCard(4, 'animal')])],
    points: 2,
  }),
  event('lava-flows', 18, [], {
    effects: [raise('temperature', 2), place('LAVA_FLOWS', 'volcano')],
  }),
  green('lichen', 7, ['plant'], {
    requires: { min: { temperature: -24 } },
    effects: [prod({ plant: 1 })],
  }),
  blue('livestock', 13, ['animal'], {
    requires: { min: { oxygen: 9 } },
    holds: 'animal',
    effects: [prod({ plant: -1, money: 2 })],
    action: [addHere()],
    points: per('here'),
  }),
  event('local-heat-trapping', 1, [], {
    effects: [pay(5, 'heat'), either([gain({ plant: 4 })], [addToCard(2, 'animal')])],
  }),
  green('lunar-beam', 13, ['earth', 'power'], {
    effects: [prod({ money: -2, heat: 2, energy: 2 })],
  }),
  green('magnetic-field-dome', 5, ['building'], {
    effects: [prod({ energy: -2, plant: 1 }), raise('rating')],
  }),
  green('magnetic-field-generators', 20, ['building'], {
    effects: [prod({ energy: -4, plant: 2 }), raise('rating', 3)],
  }),
  green('mangrove', 12, ['plant'], {
    requires: { min: { temperature: 4 } },
    effects: [place('FOREST', 'oceanCell')],
    points: 1,
  }),
  blue('martian-rails', 13, ['building'], {
    action: [pay(1, 'energy'), gain({ money: per('marsCities') })],
  }),
  green('methane-from-titan', 28, ['jovian', 'space'], {
    requires: { min: { oxygen: 2 } },
    effects: [prod({ heat: 2, plant: 2 })],
    points: 2,
  }),
  green('micro-mills', 3, [], { effects: [prod({ heat: 1 })] }),
  event('mining-expedition', 12, [], {
    effects: [raise('oxygen'), gain({ steel: 2 }), remove({ plant: 2 })],
  }),
  green('mining-rights', 9, ['building'], {
    effects: [place('MINING_RIGHTS', 'metal'), special('mineProduction')],
  }),
  green('mohole-area', 20, ['building'], {
    effects: [prod({ heat: 4 }), place('MOHOLE_AREA', 'oceanCell')],
  }),
  green('moss', 4, ['plant'], {
    requires: { min: { oceans: 3 } },
    effects: [prod({ plant: 1 }), pay(1, 'plant')],
  }),
  green('natural-preserve', 9, ['science', 'building'], {
    requires: { max: { oxygen: 4 } },
    effects: [prod({ money: 1 }), place('NATURAL_PRESERVE', 'isolated')],
    points: 1,
  }),
  blue('nitrite-reducing-bacteria', 11, ['microbe'], {
    holds: 'microbe',
    effects: [addHere(3)],
    action: [either([addHere()], [payHere(3), raise('rating')])],
  }),
  event('nitrogen-rich-asteroid', 31, ['space'], {
    effects: [
      raise('rating', 2),
      raise('temperature'),
      ifTags(3, 'plant', prod({ plant: 4 }), prod({ plant: 1 })),
    ],
  }),
  green('nitrophilic-moss', 8, ['plant'], {
    requires: { min: { oceans: 3 } },
    effects: [prod({ plant: 2 }), pay(2, 'plant')],
  }),
  green('noctis-city', 18, ['city', 'building'], {
    effects: [prod({ energy: -1, money: 3 }), place('CITY', 'noctis')],
  }),
  green('noctis-farming', 10, ['plant', 'building'], {
    requires: { min: { temperature: -20 } },
    effects: [prod({ money: 1 }), gain({ plant: 2 })],
    points: 1,
  }),
  green('nuclear-power', 10, ['power', 'building'], {
    effects: [prod({ money: -2, energy: 3 })],
  }),
  green('nuclear-zone', 10, ['earth'], {
    effects: [raise('temperature', 2), place('NUCLEAR_ZONE')],
    points: -2,
  }),
  green('open-city', 23, ['city', 'building'], {
    requires: { min: { oxygen: 12 } },
    effects: [prod({ energy: -1, money: 4 }), gain({ plant: 2 }), place('CITY')],
    points: 1,
  }),
  blue('optimal-aerobraking', 7, ['space'], {
    triggers: [when('spaceEvent', gain({ money: 3, heat: 3 }))],
  }),
  blue('ore-processor', 13, ['building'], {
    action: [pay(4, 'energy'), gain({ titanium: 1 }), raise('oxygen')],
  }),
  event('permafrost-extraction', 8, [], {
    requires: { min: { temperature: -8 } },
    effects: [place('OCEAN')],
  }),
  green('peroxide-power', 7, ['power', 'building'], {
    effects: [prod({ money: -1, energy: 2 })],
  }),
  blue('pets', 10, ['earth', 'animal'], {
    holds: 'animal',
    effects: [addHere()],
    triggers: [whenAnyone('city', addHere())],
    always: { protects: 'here' },
    points: per('here', 2),
  }),
  green('phobos-space-haven', 25, ['space', 'city'], {
    effects: [prod({ titanium: 1 }), special('colony')],
    points: 3,
  }),
  green('plantation', 15, ['plant'], {
    requires: { tags: { science: 2 } },
    effects: [place('FOREST')],
  }),
  green('power-grid', 18, ['power'], {
    effects: [prod({ energy: per(['power']) })],
  }),
  green('power-plant', 4, ['power', 'building'], {
    effects: [prod({ energy: 1 })],
  }),
  blue('predators', 14, ['animal'], {
    requires: { min: { oxygen: 11 } },
    holds: 'animal',
    action: [take('animal'), addHere()],
    points: per('here'),
  }),
  green('protected-valley', 23, ['plant', 'building'], {
    effects: [prod({ money: 2 }), place('FOREST', 'oceanCell')],
  }),
  green('rad-chem-factory', 8, ['building'], {
    effects: [prod({ energy: -1 }), raise('rating', 2)],
  }),
  blue('regolith-eaters', 13, ['science', 'microbe'], {
    holds: 'microbe',
    action: [either([addHere()], [payHere(2), raise('oxygen')])],
  }),
  event('release-of-inert-gases', 14, [], {
    effects: [raise('rating', 2)],
  }),
  blue('research-outpost', 18, ['science', 'city', 'building'], {
    effects: [place('CITY', 'isolated')],
    always: { discount: { amount: 1 } },
  }),
  blue('rover-construction', 8, ['building'], {
    triggers: [whenAnyone('city', gain({ money: 2 }))],
    points: 1,
  }),
  blue('search-for-life', 3, ['science'], {
    requires: { max: { oxygen: 6 } },
    holds: 'science',
    action: [pay(1, 'money'), special('searchForLife')],
    points: per('here', 1, 3),
    pointsCap: 3,
  }),
  blue('shuttles', 10, ['space'], {
    requires: { min: { oxygen: 5 } },
    effects: [prod({ energy: -1, money: 2 })],
    always: { discount: { amount: 2, tag: 'space' } },
    points: 1,
  }),
  blue('small-animals', 6, ['animal'], {
    requires: { min: { oxygen: 6 } },
    holds: 'animal',
    effects: [cutProduction(1, 'plant')],
    action: [addHere()],
    points: per('here', 2),
  }),
  green('soil-factory', 9, ['building'], {
    effects: [prod({ energy: -1, plant: 1 })],
    points: 1,
  }),
  green('solar-power', 11, ['power', 'building'], {
    effects: [prod({ energy: 1 })],
    points: 1,
  }),
  green('solar-wind-power', 11, ['science', 'space', 'power'], {
    effects: [prod({ energy: 1 }), gain({ titanium: 2 })],
  }),
  green('soletta', 35, ['space'], { effects: [prod({ heat: 7 })] }),
  blue('space-mirrors', 3, ['power', 'space'], {
    action: [pay(7, 'money'), prod({ energy: 1 })],
  }),
  event('special-design', 4, ['science'], {
    effects: [{ kind: 'nextCard', slack: 2 }],
  }),
  blue('steelworks', 15, ['building'], {
    action: [pay(4, 'energy'), gain({ steel: 2 }), raise('oxygen')],
  }),
  green('strip-mine', 25, ['building'], {
    effects: [prod({ energy: -2, steel: 2, titanium: 1 }), raise('oxygen', 2)],
  }),
  event('subterranean-reservoir', 11, [], { effects: [place('OCEAN')] }),
  blue('symbiotic-fungus', 4, ['microbe'], {
    requires: { min: { temperature: -14 } },
    action: [addToCard(1, 'microbe')],
  }),
  green('tectonic-stress-power', 18, ['power', 'building'], {
    requires: { tags: { science: 2 } },
    effects: [prod({ energy: 3 })],
    points: 1,
  }),
  event('towing-a-comet', 23, ['space'], {
    effects: [gain({ plant: 2 }), raise('oxygen'), place('OCEAN')],
  }),
  green('trees', 13, ['plant'], {
    requires: { min: { temperature: -4 } },
    effects: [prod({ plant: 3 }), gain({ plant: 1 })],
    points: 1,
  }),
  green('tundra-farming', 16, ['plant'], {
    requires: { min: { temperature: -6 } },
    effects: [prod({ plant: 1, money: 2 }), gain({ plant: 1 })],
    points: 2,
  }),
  green('underground-city', 18, ['city', 'building'], {
    effects: [prod({ energy: -2, steel: 2 }), place('CITY')],
  }),
  blue('underground-detonations', 6, ['building'], {
    action: [pay(10, 'money'), prod({ heat: 2 })],
  }),
  green('urbanized-area', 10, ['city', 'building'], {
    effects: [prod({ energy: -1, money: 2 }), place('CITY', 'byTwoCities')],
  }),
  blue('water-import-from-europa', 25, ['jovian', 'space'], {
    action: [pay(12, 'money', 'titanium'), place('OCEAN')],
    points: per(['jovian']),
  }),
  blue('water-splitting-plant', 12, ['building'], {
    requires: { min: { oceans: 2 } },
    action: [pay(3, 'energy'), raise('oxygen')],
  }),
  green('wave-power', 8, ['power'], {
    requires: { min: { oceans: 3 } },
    effects: [prod({ energy: 1 })],
    points: 1,
  }),
  green('windmills', 6, ['power', 'building'], {
    requires: { min: { oxygen: 7 } },
    effects: [prod({ energy: 1 })],
    points: 1,
  }),
  green('worms', 8, ['microbe'], {
    requires: { min: { oxygen: 4 } },
    effects: [prod({ plant: per(['microbe'], 2) })],
  }),
  green('zeppelins', 13, [], {
    requires: { min: { oxygen: 5 } },
    effects: [prod({ money: per('marsCities') })],
    points: 1,
  }),
];
