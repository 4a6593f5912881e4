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
  blue('adaptation-technology', 'Technologie d’adaptation', 12, ['science'], {
    always: { slack: 2 },
    points: 1,
  }),
  green('adapted-lichen', 'Lichen adapté', 9, ['plant'], { effects: [prod({ plant: 1 })] }),
  green('advanced-ecosystems', 'Écosystèmes avancés', 11, ['plant', 'microbe', 'animal'], {
    requires: { tags: { plant: 1, animal: 1, microbe: 1 } },
    points: 3,
  }),
  event('aerobraked-ammonia-asteroid', 'Astéroïde d’ammoniac', 26, ['space'], {
    effects: [prod({ heat: 3, plant: 1 }), addToCard(2, 'microbe')],
  }),
  green('algae', 'Algues', 10, ['plant'], {
    requires: { min: { oceans: 5 } },
    effects: [prod({ plant: 2 }), gain({ plant: 1 })],
  }),
  blue('ants', 'Fourmis', 9, ['microbe'], {
    requires: { min: { oxygen: 4 } },
    holds: 'microbe',
    action: [take('microbe'), addHere()],
    points: per('here', 2),
  }),
  blue('aquifer-pumping', 'Pompage d’aquifère', 18, ['building'], {
    action: [pay(8, 'money', 'steel'), place('OCEAN')],
  }),
  green('archaebacteria', 'Archéobactéries', 6, ['microbe'], {
    requires: { max: { temperature: -18 } },
    effects: [prod({ plant: 1 })],
  }),
  blue('arctic-algae', 'Algues arctiques', 12, ['plant'], {
    requires: { max: { temperature: -12 } },
    effects: [gain({ plant: 1 })],
    triggers: [whenAnyone('ocean', gain({ plant: 2 }))],
  }),
  green('artificial-lake', 'Lac artificiel', 15, ['building'], {
    requires: { min: { temperature: -6 } },
    effects: [place('OCEAN', 'land')],
    points: 1,
  }),
  green('artificial-photosynthesis', 'Photosynthèse artificielle', 12, ['science'], {
    effects: [either([prod({ energy: 2 })], [prod({ plant: 1 })])],
  }),
  event('asteroid', 'Astéroïde', 14, ['space'], {
    effects: [raise('temperature'), gain({ titanium: 2 }), remove({ plant: 3 })],
  }),
  green('asteroid-mining', 'Mine d’astéroïde', 30, ['jovian', 'space'], {
    effects: [prod({ titanium: 2 })],
    points: 2,
  }),
  green('beam-from-a-thorium-asteroid', 'Rayon de thorium', 32, ['jovian', 'space', 'power'], {
    requires: { tags: { jovian: 1 } },
    effects: [prod({ heat: 3, energy: 3 })],
    points: 1,
  }),
  event('big-asteroid', 'Gros astéroïde', 27, ['space'], {
    effects: [raise('temperature', 2), gain({ titanium: 4 }), remove({ plant: 4 })],
  }),
  green('biomass-combustors', 'Brûleurs de biomasse', 4, ['power', 'building'], {
    requires: { min: { oxygen: 6 } },
    effects: [cutProduction(1, 'plant'), prod({ energy: 2 })],
    points: -1,
  }),
  blue('birds', 'Oiseaux', 10, ['animal'], {
    requires: { min: { oxygen: 13 } },
    holds: 'animal',
    effects: [cutProduction(2, 'plant')],
    action: [addHere()],
    points: per('here'),
  }),
  green('black-polar-dust', 'Poussière polaire noire', 15, [], {
    effects: [prod({ money: -2, heat: 3 }), place('OCEAN')],
  }),
  green('breathing-filters', 'Filtres respiratoires', 11, ['science'], {
    requires: { min: { oxygen: 7 } },
    points: 2,
  }),
  green('bushes', 'Buissons', 10, ['plant'], {
    requires: { min: { temperature: -10 } },
    effects: [prod({ plant: 2 }), gain({ plant: 2 })],
  }),
  green('capital', 'Capitale', 26, ['city', 'building'], {
    requires: { min: { oceans: 4 } },
    effects: [prod({ energy: -2, money: 5 }), place('CAPITAL')],
    points: per('adjacentOceans'),
  }),
  green('carbonate-processing', 'Traitement des carbonates', 6, ['building'], {
    effects: [prod({ energy: -1, heat: 3 })],
  }),
  green('cloud-seeding', 'Nuages ensemencés', 11, [], {
    requires: { min: { oceans: 3 } },
    effects: [prod({ money: -1, plant: 2 }), cutProduction(1, 'heat')],
  }),
  green('colonizer-training-camp', 'Camp des colons', 8, ['jovian', 'building'], {
    requires: { max: { oxygen: 5 } },
    points: 2,
  }),
  event('comet', 'Comète', 21, ['space'], {
    effects: [raise('temperature'), place('OCEAN'), remove({ plant: 3 })],
  }),
  event('convoy-from-europa', 'Convoi d’Europe', 15, ['space'], {
    effects: [place('OCEAN'), draw()],
  }),
  green('cupola-city', 'Cité à coupole', 16, ['city', 'building'], {
    requires: { max: { oxygen: 9 } },
    effects: [prod({ energy: -1, money: 3 }), place('CITY')],
  }),
  blue('decomposers', 'Décomposeurs', 5, ['microbe'], {
    requires: { min: { oxygen: 3 } },
    holds: 'microbe',
    triggers: [when(['animal', 'plant', 'microbe'], addHere())],
    points: per('here', 3),
  }),
  green('deep-well-heating', 'Puits de chaleur', 13, ['power', 'building'], {
    effects: [prod({ energy: 1 }), raise('temperature')],
  }),
  event('deimos-down', 'Chute de Deimos', 31, ['space'], {
    effects: [raise('temperature', 3), gain({ steel: 4 }), remove({ plant: 8 })],
  }),
  green('designed-microorganisms', 'Microbes sur mesure', 16, ['science', 'microbe'], {
    requires: { max: { temperature: -14 } },
    effects: [prod({ plant: 2 })],
  }),
  green('domed-crater', 'Cratère sous dôme', 24, ['city', 'building'], {
    requires: { max: { oxygen: 7 } },
    effects: [prod({ energy: -1, money: 3 }), gain({ plant: 3 }), place('CITY')],
    points: 1,
  }),
  green('dust-seals', 'Joints antipoussière', 2, [], {
    requires: { max: { oceans: 3 } },
    points: 1,
  }),
  blue('ecological-zone', 'Zone écologique', 12, ['animal', 'plant'], {
    requires: { owns: ['greeneries', 1] },
    holds: 'animal',
    effects: [place('ECOLOGICAL_ZONE', 'byGreenery')],
    triggers: [when(['animal', 'plant'], addHere())],
    points: per('here', 2),
  }),
  green('energy-saving', 'Économies d’énergie', 15, ['power'], {
    effects: [prod({ energy: per('cities') })],
  }),
  green('eos-chasma-national-park', 'Parc d’Eos Chasma', 16, ['plant', 'building'], {
    requires: { min: { temperature: -12 } },
    effects: [prod({ money: 2 }), gain({ plant: 3 }), addToCard(1, 'animal')],
    points: 1,
  }),
  blue('equatorial-magnetizer', 'Magnétiseur équatorial', 11, ['building'], {
    action: [prod({ energy: -1 }), raise('rating')],
  }),
  blue('extreme-cold-fungus', 'Champignon du grand froid', 13, ['microbe'], {
    requires: { max: { temperature: -10 } },
    action: [either([gain({ plant: 1 })], [addToCard(2, 'microbe')])],
  }),
  green('farming', 'Agriculture', 16, ['plant'], {
    requires: { min: { temperature: 4 } },
    effects: [prod({ money: 2, plant: 2 }), gain({ plant: 2 })],
    points: 2,
  }),
  blue('fish', 'Poissons', 9, ['animal'], {
    requires: { min: { temperature: 2 } },
    holds: 'animal',
    effects: [cutProduction(1, 'plant')],
    action: [addHere()],
    points: per('here'),
  }),
  event('flooding', 'Inondation', 7, [], {
    effects: [place('OCEAN'), remove({ money: 4 }, 'neighbours')],
    points: -1,
  }),
  green('food-factory', 'Usine alimentaire', 12, ['building'], {
    effects: [prod({ plant: -1, money: 4 })],
    points: 1,
  }),
  green('fueled-generators', 'Groupes électrogènes', 1, ['power', 'building'], {
    effects: [prod({ money: -1, energy: 1 })],
  }),
  green('fusion-power', 'Fusion nucléaire', 14, ['science', 'power', 'building'], {
    requires: { tags: { power: 2 } },
    effects: [prod({ energy: 3 })],
  }),
  green('ganymede-colony', 'Colonie de Ganymède', 20, ['jovian', 'space', 'city'], {
    effects: [special('colony')],
    points: per(['jovian']),
  }),
  green('geothermal-power', 'Géothermie', 11, ['power', 'building'], {
    effects: [prod({ energy: 2 })],
  }),
  green('ghg-factories', 'Usines à effet de serre', 11, ['building'], {
    effects: [prod({ energy: -1, heat: 4 })],
  }),
  blue('ghg-producing-bacteria', 'Bactéries à effet de serre', 8, ['science', 'microbe'], {
    requires: { min: { oxygen: 4 } },
    holds: 'microbe',
    action: [either([addHere()], [payHere(2), raise('temperature')])],
  }),
  event('giant-ice-asteroid', 'Géant de glace', 36, ['space'], {
    effects: [raise('temperature', 2), place('OCEAN'), place('OCEAN'), remove({ plant: 6 })],
  }),
  green('giant-space-mirror', 'Miroir spatial géant', 17, ['power', 'space'], {
    effects: [prod({ energy: 3 })],
  }),
  green('grass', 'Herbe', 11, ['plant'], {
    requires: { min: { temperature: -16 } },
    effects: [prod({ plant: 1 }), gain({ plant: 3 })],
  }),
  green('great-dam', 'Grand barrage', 12, ['power', 'building'], {
    requires: { min: { oceans: 4 } },
    effects: [prod({ energy: 2 })],
    points: 1,
  }),
  green('greenhouses', 'Serres', 6, ['plant', 'building'], {
    effects: [gain({ plant: per('cities') })],
  }),
  green('heat-trappers', 'Pièges à chaleur', 6, ['power', 'building'], {
    effects: [cutProduction(2, 'heat'), prod({ energy: 1 })],
    points: -1,
  }),
  green('heather', 'Bruyère', 6, ['plant'], {
    requires: { min: { temperature: -14 } },
    effects: [prod({ plant: 1 }), gain({ plant: 1 })],
  }),
  blue('herbivores', 'Herbivores', 12, ['animal'], {
    requires: { min: { oxygen: 8 } },
    holds: 'animal',
    effects: [addHere(), cutProduction(1, 'plant')],
    triggers: [when('greenery', addHere())],
    points: per('here', 2),
  }),
  event('ice-asteroid', 'Astéroïde de glace', 23, ['space'], {
    effects: [place('OCEAN'), place('OCEAN')],
  }),
  event('ice-cap-melting', 'Fonte de la calotte', 5, [], {
    requires: { min: { temperature: 2 } },
    effects: [place('OCEAN')],
  }),
  blue('immigrant-city', 'Cité d’immigrants', 13, ['city', 'building'], {
    effects: [place('CITY'), prod({ energy: -1, money: -2 })],
    triggers: [whenAnyone('city', prod({ money: 1 }))],
  }),
  green('immigration-shuttles', 'Navettes d’immigration', 31, ['earth', 'space'], {
    effects: [prod({ money: 5 })],
    points: per('cities', 3),
  }),
  event('import-of-advanced-ghg', 'Import de gaz avancés', 9, ['earth', 'space'], {
    effects: [prod({ heat: 2 })],
  }),
  event('imported-ghg', 'Gaz importés', 7, ['earth', 'space'], {
    effects: [prod({ heat: 1 }), gain({ heat: 3 })],
  }),
  event('imported-hydrogen', 'Hydrogène importé', 16, ['earth', 'space'], {
    effects: [
      place('OCEAN'),
      either([gain({ plant: 3 })], [addToCard(3, 'microbe')], [addToCard(2, 'animal')]),
    ],
  }),
  event('imported-nitrogen', 'Azote importé', 23, ['earth', 'space'], {
    effects: [raise('rating'), gain({ plant: 4 }), addToCard(3, 'microbe'), addToCard(2, 'animal')],
  }),
  green('industrial-microbes', 'Microbes industriels', 12, ['microbe', 'building'], {
    effects: [prod({ energy: 1, steel: 1 })],
  }),
  green('insects', 'Insectes', 9, ['microbe'], {
    requires: { min: { oxygen: 6 } },
    effects: [prod({ plant: per(['plant']) })],
  }),
  green('insulation', 'Isolation', 2, [], {
    effects: [{ kind: 'exchange', from: 'heatProduction', to: 'money', rate: 1 }],
  }),
  blue('ironworks', 'Forges', 11, ['building'], {
    action: [pay(4, 'energy'), gain({ steel: 1 }), raise('oxygen')],
  }),
  green('kelp-farming', 'Culture de varech', 17, ['plant'], {
    requires: { min: { oceans: 6 } },
    effects: [prod({ money: 2, plant: 3 }), gain({ plant: 2 })],
    points: 1,
  }),
  green('lake-marineris', 'Lac Marineris', 18, [], {
    requires: { min: { temperature: 0 } },
    effects: [place('OCEAN'), place('OCEAN')],
    points: 2,
  }),
  event('large-convoy', 'Grand convoi', 36, ['earth', 'space'], {
    effects: [place('OCEAN'), draw(2), either([gain({ plant: 5 })], [addToCard(4, 'animal')])],
    points: 2,
  }),
  event('lava-flows', 'Coulées de lave', 18, [], {
    effects: [raise('temperature', 2), place('LAVA_FLOWS', 'volcano')],
  }),
  green('lichen', 'Lichen', 7, ['plant'], {
    requires: { min: { temperature: -24 } },
    effects: [prod({ plant: 1 })],
  }),
  blue('livestock', 'Bétail', 13, ['animal'], {
    requires: { min: { oxygen: 9 } },
    holds: 'animal',
    effects: [prod({ plant: -1, money: 2 })],
    action: [addHere()],
    points: per('here'),
  }),
  event('local-heat-trapping', 'Captage de chaleur', 1, [], {
    effects: [pay(5, 'heat'), either([gain({ plant: 4 })], [addToCard(2, 'animal')])],
  }),
  green('lunar-beam', 'Rayon lunaire', 13, ['earth', 'power'], {
    effects: [prod({ money: -2, heat: 2, energy: 2 })],
  }),
  green('magnetic-field-dome', 'Dôme magnétique', 5, ['building'], {
    effects: [prod({ energy: -2, plant: 1 }), raise('rating')],
  }),
  green('magnetic-field-generators', 'Générateurs magnétiques', 20, ['building'], {
    effects: [prod({ energy: -4, plant: 2 }), raise('rating', 3)],
  }),
  green('mangrove', 'Mangrove', 12, ['plant'], {
    requires: { min: { temperature: 4 } },
    effects: [place('FOREST', 'oceanCell')],
    points: 1,
  }),
  blue('martian-rails', 'Rails martiens', 13, ['building'], {
    action: [pay(1, 'energy'), gain({ money: per('marsCities') })],
  }),
  green('methane-from-titan', 'Méthane de Titan', 28, ['jovian', 'space'], {
    requires: { min: { oxygen: 2 } },
    effects: [prod({ heat: 2, plant: 2 })],
    points: 2,
  }),
  green('micro-mills', 'Micromoulins', 3, [], { effects: [prod({ heat: 1 })] }),
  event('mining-expedition', 'Expédition minière', 12, [], {
    effects: [raise('oxygen'), gain({ steel: 2 }), remove({ plant: 2 })],
  }),
  green('mining-rights', 'Concession minière', 9, ['building'], {
    effects: [place('MINING_RIGHTS', 'metal'), special('mineProduction')],
  }),
  green('mohole-area', 'Zone de mohole', 20, ['building'], {
    effects: [prod({ heat: 4 }), place('MOHOLE_AREA', 'oceanCell')],
  }),
  green('moss', 'Mousse', 4, ['plant'], {
    requires: { min: { oceans: 3 } },
    effects: [prod({ plant: 1 }), pay(1, 'plant')],
  }),
  green('natural-preserve', 'Réserve naturelle', 9, ['science', 'building'], {
    requires: { max: { oxygen: 4 } },
    effects: [prod({ money: 1 }), place('NATURAL_PRESERVE', 'isolated')],
    points: 1,
  }),
  blue('nitrite-reducing-bacteria', 'Bactéries dénitrifiantes', 11, ['microbe'], {
    holds: 'microbe',
    effects: [addHere(3)],
    action: [either([addHere()], [payHere(3), raise('rating')])],
  }),
  event('nitrogen-rich-asteroid', 'Astéroïde azoté', 31, ['space'], {
    effects: [
      raise('rating', 2),
      raise('temperature'),
      ifTags(3, 'plant', prod({ plant: 4 }), prod({ plant: 1 })),
    ],
  }),
  green('nitrophilic-moss', 'Mousse nitrophile', 8, ['plant'], {
    requires: { min: { oceans: 3 } },
    effects: [prod({ plant: 2 }), pay(2, 'plant')],
  }),
  green('noctis-city', 'Noctis City', 18, ['city', 'building'], {
    effects: [prod({ energy: -1, money: 3 }), place('CITY', 'noctis')],
  }),
  green('noctis-farming', 'Fermes de Noctis', 10, ['plant', 'building'], {
    requires: { min: { temperature: -20 } },
    effects: [prod({ money: 1 }), gain({ plant: 2 })],
    points: 1,
  }),
  green('nuclear-power', 'Énergie nucléaire', 10, ['power', 'building'], {
    effects: [prod({ money: -2, energy: 3 })],
  }),
  green('nuclear-zone', 'Zone nucléaire', 10, ['earth'], {
    effects: [raise('temperature', 2), place('NUCLEAR_ZONE')],
    points: -2,
  }),
  green('open-city', 'Cité à ciel ouvert', 23, ['city', 'building'], {
    requires: { min: { oxygen: 12 } },
    effects: [prod({ energy: -1, money: 4 }), gain({ plant: 2 }), place('CITY')],
    points: 1,
  }),
  blue('optimal-aerobraking', 'Aérofreinage optimal', 7, ['space'], {
    triggers: [when('spaceEvent', gain({ money: 3, heat: 3 }))],
  }),
  blue('ore-processor', 'Traitement du minerai', 13, ['building'], {
    action: [pay(4, 'energy'), gain({ titanium: 1 }), raise('oxygen')],
  }),
  event('permafrost-extraction', 'Extraction du pergélisol', 8, [], {
    requires: { min: { temperature: -8 } },
    effects: [place('OCEAN')],
  }),
  green('peroxide-power', 'Centrale au peroxyde', 7, ['power', 'building'], {
    effects: [prod({ money: -1, energy: 2 })],
  }),
  blue('pets', 'Animaux de compagnie', 10, ['earth', 'animal'], {
    holds: 'animal',
    effects: [addHere()],
    triggers: [whenAnyone('city', addHere())],
    always: { protects: 'here' },
    points: per('here', 2),
  }),
  green('phobos-space-haven', 'Havre de Phobos', 25, ['space', 'city'], {
    effects: [prod({ titanium: 1 }), special('colony')],
    points: 3,
  }),
  green('plantation', 'Plantation', 15, ['plant'], {
    requires: { tags: { science: 2 } },
    effects: [place('FOREST')],
  }),
  green('power-grid', 'Réseau électrique', 18, ['power'], {
    effects: [prod({ energy: per(['power']) })],
  }),
  green('power-plant', 'Centrale électrique', 4, ['power', 'building'], {
    effects: [prod({ energy: 1 })],
  }),
  blue('predators', 'Prédateurs', 14, ['animal'], {
    requires: { min: { oxygen: 11 } },
    holds: 'animal',
    action: [take('animal'), addHere()],
    points: per('here'),
  }),
  green('protected-valley', 'Vallée protégée', 23, ['plant', 'building'], {
    effects: [prod({ money: 2 }), place('FOREST', 'oceanCell')],
  }),
  green('rad-chem-factory', 'Usine radiochimique', 8, ['building'], {
    effects: [prod({ energy: -1 }), raise('rating', 2)],
  }),
  blue('regolith-eaters', 'Mangeurs de régolithe', 13, ['science', 'microbe'], {
    holds: 'microbe',
    action: [either([addHere()], [payHere(2), raise('oxygen')])],
  }),
  event('release-of-inert-gases', 'Libération de gaz inertes', 14, [], {
    effects: [raise('rating', 2)],
  }),
  blue('research-outpost', 'Avant-poste de recherche', 18, ['science', 'city', 'building'], {
    effects: [place('CITY', 'isolated')],
    always: { discount: { amount: 1 } },
  }),
  blue('rover-construction', 'Construction de rovers', 8, ['building'], {
    triggers: [whenAnyone('city', gain({ money: 2 }))],
    points: 1,
  }),
  blue('search-for-life', 'Recherche de vie', 3, ['science'], {
    requires: { max: { oxygen: 6 } },
    holds: 'science',
    action: [pay(1, 'money'), special('searchForLife')],
    points: per('here', 1, 3),
    pointsCap: 3,
  }),
  blue('shuttles', 'Navettes', 10, ['space'], {
    requires: { min: { oxygen: 5 } },
    effects: [prod({ energy: -1, money: 2 })],
    always: { discount: { amount: 2, tag: 'space' } },
    points: 1,
  }),
  blue('small-animals', 'Petits animaux', 6, ['animal'], {
    requires: { min: { oxygen: 6 } },
    holds: 'animal',
    effects: [cutProduction(1, 'plant')],
    action: [addHere()],
    points: per('here', 2),
  }),
  green('soil-factory', 'Fabrique de terreau', 9, ['building'], {
    effects: [prod({ energy: -1, plant: 1 })],
    points: 1,
  }),
  green('solar-power', 'Énergie solaire', 11, ['power', 'building'], {
    effects: [prod({ energy: 1 })],
    points: 1,
  }),
  green('solar-wind-power', 'Vent solaire', 11, ['science', 'space', 'power'], {
    effects: [prod({ energy: 1 }), gain({ titanium: 2 })],
  }),
  green('soletta', 'Soletta', 35, ['space'], { effects: [prod({ heat: 7 })] }),
  blue('space-mirrors', 'Miroirs spatiaux', 3, ['power', 'space'], {
    action: [pay(7, 'money'), prod({ energy: 1 })],
  }),
  event('special-design', 'Conception spéciale', 4, ['science'], {
    effects: [{ kind: 'nextCard', slack: 2 }],
  }),
  blue('steelworks', 'Aciérie', 15, ['building'], {
    action: [pay(4, 'energy'), gain({ steel: 2 }), raise('oxygen')],
  }),
  green('strip-mine', 'Mine à ciel ouvert', 25, ['building'], {
    effects: [prod({ energy: -2, steel: 2, titanium: 1 }), raise('oxygen', 2)],
  }),
  event('subterranean-reservoir', 'Réservoir souterrain', 11, [], { effects: [place('OCEAN')] }),
  blue('symbiotic-fungus', 'Champignon symbiotique', 4, ['microbe'], {
    requires: { min: { temperature: -14 } },
    action: [addToCard(1, 'microbe')],
  }),
  green('tectonic-stress-power', 'Énergie tectonique', 18, ['power', 'building'], {
    requires: { tags: { science: 2 } },
    effects: [prod({ energy: 3 })],
    points: 1,
  }),
  event('towing-a-comet', 'Remorquage de comète', 23, ['space'], {
    effects: [gain({ plant: 2 }), raise('oxygen'), place('OCEAN')],
  }),
  green('trees', 'Arbres', 13, ['plant'], {
    requires: { min: { temperature: -4 } },
    effects: [prod({ plant: 3 }), gain({ plant: 1 })],
    points: 1,
  }),
  green('tundra-farming', 'Culture de la toundra', 16, ['plant'], {
    requires: { min: { temperature: -6 } },
    effects: [prod({ plant: 1, money: 2 }), gain({ plant: 1 })],
    points: 2,
  }),
  green('underground-city', 'Cité souterraine', 18, ['city', 'building'], {
    effects: [prod({ energy: -2, steel: 2 }), place('CITY')],
  }),
  blue('underground-detonations', 'Explosions souterraines', 6, ['building'], {
    action: [pay(10, 'money'), prod({ heat: 2 })],
  }),
  green('urbanized-area', 'Zone urbanisée', 10, ['city', 'building'], {
    effects: [prod({ energy: -1, money: 2 }), place('CITY', 'byTwoCities')],
  }),
  blue('water-import-from-europa', 'Eau d’Europe', 25, ['jovian', 'space'], {
    action: [pay(12, 'money', 'titanium'), place('OCEAN')],
    points: per(['jovian']),
  }),
  blue('water-splitting-plant', 'Usine d’électrolyse', 12, ['building'], {
    requires: { min: { oceans: 2 } },
    action: [pay(3, 'energy'), raise('oxygen')],
  }),
  green('wave-power', 'Énergie des vagues', 8, ['power'], {
    requires: { min: { oceans: 3 } },
    effects: [prod({ energy: 1 })],
    points: 1,
  }),
  green('windmills', 'Éoliennes', 6, ['power', 'building'], {
    requires: { min: { oxygen: 7 } },
    effects: [prod({ energy: 1 })],
    points: 1,
  }),
  green('worms', 'Vers', 8, ['microbe'], {
    requires: { min: { oxygen: 4 } },
    effects: [prod({ plant: per(['microbe'], 2) })],
  }),
  green('zeppelins', 'Zeppelins', 13, [], {
    requires: { min: { oxygen: 5 } },
    effects: [prod({ money: per('marsCities') })],
    points: 1,
  }),
];
