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
  green('acquired-company', 'Rachat d’entreprise', 10, ['earth'], {
    effects: [prod({ money: 3 })],
  }),
  blue('advanced-alloys', 'Alliages avancés', 9, ['science'], {
    always: { worth: { steel: 1, titanium: 1 } },
  }),
  blue('ai-central', 'IA centrale', 21, ['science', 'building'], {
    requires: { tags: { science: 3 } },
    effects: [prod({ energy: -1 })],
    action: [draw(2)],
    points: 1,
  }),
  blue('anti-gravity-technology', 'Antigravité', 14, ['science'], {
    requires: { tags: { science: 7 } },
    always: { discount: { amount: 2 } },
    points: 3,
  }),
  green('asteroid-mining-consortium', 'Consortium des astéroïdes', 13, ['jovian'], {
    requires: { production: 'titanium' },
    effects: [cutProduction(1, 'titanium'), prod({ titanium: 1 })],
    points: 1,
  }),
  event('bribed-committee', 'Comité soudoyé', 7, ['earth'], {
    effects: [raise('rating', 2)],
    points: -2,
  }),
  green('building-industries', 'Industries du bâtiment', 6, ['building'], {
    effects: [prod({ energy: -1, steel: 2 })],
  }),
  event('business-contacts', 'Relations d’affaires', 7, ['earth'], { effects: [look(4, 2)] }),
  blue('business-network', 'Réseau d’affaires', 4, ['earth'], {
    effects: [prod({ money: -1 })],
    action: [special('lookAndBuy')],
  }),
  green('callisto-penal-mines', 'Bagne de Callisto', 24, ['jovian', 'space'], {
    effects: [prod({ money: 3 })],
    points: 2,
  }),
  blue('caretaker-contract', 'Contrat d’entretien', 3, [], {
    requires: { min: { temperature: 0 } },
    action: [pay(8, 'heat'), raise('rating')],
  }),
  green('cartel', 'Cartel', 8, ['earth'], { effects: [prod({ money: per(['earth']) })] }),
  event('ceos-favorite-project', 'Projet favori du PDG', 1, [], {
    effects: [{ kind: 'addToCard', count: 1, stocked: true }],
  }),
  green('commercial-district', 'Quartier d’affaires', 16, ['building'], {
    effects: [prod({ energy: -1, money: 4 }), place('COMMERCIAL_DISTRICT')],
    points: per('adjacentCities'),
  }),
  green('corporate-stronghold', 'Bastion d’entreprise', 11, ['city', 'building'], {
    effects: [prod({ energy: -1, money: 3 }), place('CITY')],
    points: -2,
  }),
  blue('development-center', 'Centre de développement', 11, ['science', 'building'], {
    action: [pay(1, 'energy'), draw()],
  }),
  blue('earth-catapult', 'Catapulte terrestre', 23, ['earth'], {
    always: { discount: { amount: 2 } },
    points: 2,
  }),
  blue('earth-office', 'Bureau terrestre', 1, ['earth'], {
    always: { discount: { amount: 3, tag: 'earth' } },
  }),
  blue('electro-catapult', 'Catapulte magnétique', 17, ['building'], {
    requires: { max: { oxygen: 8 } },
    effects: [prod({ energy: -1 })],
    action: [either([pay(1, 'plant'), gain({ money: 7 })], [pay(1, 'steel'), gain({ money: 7 })])],
    points: 1,
  }),
  green('energy-tapping', 'Détournement d’énergie', 3, ['power'], {
    effects: [prod({ energy: 1 }), cutProduction(1, 'energy')],
    points: -1,
  }),
  green('fuel-factory', 'Usine de carburant', 6, ['building'], {
    effects: [prod({ energy: -1, money: 1, titanium: 1 })],
  }),
  green('gene-repair', 'Réparation génétique', 12, ['science'], {
    requires: { tags: { science: 3 } },
    effects: [prod({ money: 2 })],
    points: 2,
  }),
  green('great-escarpment-consortium', 'Consortium de l’escarpement', 6, [], {
    requires: { production: 'steel' },
    effects: [cutProduction(1, 'steel'), prod({ steel: 1 })],
  }),
  green('hackers', 'Pirates informatiques', 3, [], {
    effects: [prod({ energy: -1, money: 2 }), cutProduction(2, 'money')],
    points: -1,
  }),
  event('hired-raiders', 'Pillards à gages', 1, [], {
    effects: [
      { kind: 'remove', goods: { steel: 2, money: 3 }, victims: 'opponents', steals: true },
    ],
  }),
  event('indentured-workers', 'Travailleurs sous contrat', 0, [], {
    effects: [{ kind: 'nextCard', discount: 8 }],
    points: -1,
  }),
  blue('industrial-center', 'Centre industriel', 4, ['building'], {
    effects: [place('INDUSTRIAL_CENTER', 'byCity')],
    action: [pay(7, 'money'), prod({ steel: 1 })],
  }),
  event('interstellar-colony-ship', 'Arche interstellaire', 24, ['earth', 'space'], {
    requires: { tags: { science: 5 } },
    points: 4,
  }),
  event('invention-contest', 'Concours d’invention', 2, ['science'], { effects: [look(3, 1)] }),
  blue('inventors-guild', 'Guilde des inventeurs', 9, ['science'], {
    action: [special('lookAndBuy')],
  }),
  event('investment-loan', 'Prêt d’investissement', 3, ['earth'], {
    effects: [prod({ money: -1 }), gain({ money: 10 })],
  }),
  green('io-mining-industries', 'Industries minières d’Io', 41, ['jovian', 'space'], {
    effects: [prod({ titanium: 2, money: 2 })],
    points: per(['jovian']),
  }),
  green('lagrange-observatory', 'Observatoire de Lagrange', 9, ['science', 'space'], {
    effects: [draw()],
    points: 1,
  }),
  event('land-claim', 'Revendication de terrain', 1, [], { effects: [special('claimLand')] }),
  green('lightning-harvest', 'Récolte d’éclairs', 8, ['power'], {
    requires: { tags: { science: 3 } },
    effects: [prod({ energy: 1, money: 1 })],
    points: 1,
  }),
  blue('mars-university', 'Université de Mars', 8, ['science', 'building'], {
    triggers: [when(['science'], special('swapCard'))],
    points: 1,
  }),
  blue('mass-converter', 'Convertisseur de masse', 8, ['science', 'power'], {
    requires: { tags: { science: 5 } },
    effects: [prod({ energy: 6 })],
    always: { discount: { amount: 2, tag: 'space' } },
  }),
  green('media-archives', 'Archives des médias', 8, ['earth'], {
    effects: [gain({ money: per('events') })],
  }),
  blue('media-group', 'Groupe de médias', 6, ['earth'], {
    triggers: [when(['event'], gain({ money: 3 }))],
  }),
  green('medical-lab', 'Laboratoire médical', 13, ['science', 'building'], {
    effects: [prod({ money: per(['building'], 2) })],
    points: 1,
  }),
  green('mine', 'Mine', 4, ['building'], { effects: [prod({ steel: 1 })] }),
  event('mineral-deposit', 'Gisement de minerai', 5, [], { effects: [gain({ steel: 5 })] }),
  green('mining-area', 'Zone minière', 4, ['building'], {
    effects: [place('MINING_AREA', 'metalByOwnTile'), special('mineProduction')],
  }),
  green('miranda-resort', 'Station de Miranda', 12, ['jovian', 'space'], {
    effects: [prod({ money: per(['earth']) })],
    points: 1,
  }),
  blue('olympus-conference', 'Conférence d’Olympus', 10, ['science', 'earth', 'building'], {
    holds: 'science',
    triggers: [when(['science'], either([addHere()], [payHere(), draw()]))],
    points: 1,
  }),
  blue('physics-complex', 'Complexe de physique', 12, ['science', 'building'], {
    holds: 'science',
    action: [pay(6, 'energy'), addHere()],
    points: per('here', 1, 2),
  }),
  blue('power-infrastructure', 'Infrastructure électrique', 4, ['power', 'building'], {
    action: [{ kind: 'exchange', from: 'energy', to: 'money', rate: 1 }],
  }),
  green('power-supply-consortium', 'Consortium de l’énergie', 5, ['power'], {
    requires: { tags: { power: 2 } },
    effects: [prod({ energy: 1 }), cutProduction(1, 'energy')],
  }),
  blue('protected-habitats', 'Habitats protégés', 5, [], { always: { protects: 'habitats' } }),
  blue('quantum-extractor', 'Extracteur quantique', 13, ['science', 'power'], {
    requires: { tags: { science: 4 } },
    effects: [prod({ energy: 4 })],
    always: { discount: { amount: 2, tag: 'space' } },
  }),
  green('rad-suits', 'Tenues antiradiations', 6, [], {
    requires: { owns: ['cities', 2] },
    effects: [prod({ money: 1 })],
    points: 1,
  }),
  green('research', 'Recherche', 11, ['science', 'science'], { effects: [draw(2)], points: 1 }),
  blue('restricted-area', 'Zone interdite', 11, ['science'], {
    effects: [place('RESTRICTED_AREA')],
    action: [pay(2, 'money'), draw()],
  }),
  green('robotic-workforce', 'Main-d’œuvre robotique', 9, ['science'], {
    effects: [special('copyProduction')],
  }),
  event('sabotage', 'Sabotage', 1, [], {
    effects: [remove({ titanium: 3, steel: 4, money: 7 }, 'opponents')],
  }),
  green('satellites', 'Satellites', 10, ['space'], { effects: [prod({ money: per(['space']) })] }),
  blue('security-fleet', 'Flotte de sécurité', 12, ['space'], {
    holds: 'fighter',
    action: [pay(1, 'titanium'), addHere()],
    points: per('here'),
  }),
  blue('space-elevator', 'Ascenseur spatial', 27, ['space', 'building'], {
    effects: [prod({ titanium: 1 })],
    action: [pay(1, 'steel'), gain({ money: 5 })],
    points: 2,
  }),
  blue('space-station', 'Station spatiale', 10, ['space'], {
    always: { discount: { amount: 2, tag: 'space' } },
    points: 1,
  }),
  green('sponsors', 'Mécènes', 6, ['earth'], { effects: [prod({ money: 2 })] }),
  blue('standard-technology', 'Technologie standard', 6, ['science'], {
    triggers: [when('standardProject', gain({ money: 3 }))],
  }),
  blue('tardigrades', 'Tardigrades', 4, ['microbe'], {
    holds: 'microbe',
    action: [addHere()],
    points: per('here', 4),
  }),
  event('technology-demonstration', 'Vitrine technologique', 5, ['science', 'space'], {
    effects: [draw(2)],
  }),
  green('terraforming-ganymede', 'Terraformer Ganymède', 33, ['jovian', 'space'], {
    effects: [raise('rating', per(['jovian']))],
    points: 2,
  }),
  green('titanium-mine', 'Mine de titane', 7, ['building'], { effects: [prod({ titanium: 1 })] }),
  green('toll-station', 'Poste de péage', 12, ['space'], {
    effects: [prod({ money: per('opponentsSpace') })],
  }),
  green('trans-neptune-probe', 'Sonde transneptunienne', 6, ['science', 'space'], { points: 1 }),
  green('tropical-resort', 'Station tropicale', 13, ['building'], {
    effects: [prod({ heat: -2, money: 3 })],
    points: 2,
  }),
  green('vesta-shipyard', 'Chantier de Vesta', 15, ['jovian', 'space'], {
    effects: [prod({ titanium: 1 })],
    points: 1,
  }),
  blue('viral-enhancers', 'Activateurs viraux', 9, ['science', 'microbe'], {
    triggers: [
      when(['animal', 'plant', 'microbe'], either([gain({ plant: 1 })], [special('addToPlayed')])),
    ],
  }),
  event('virus', 'Virus', 1, ['microbe'], { effects: [remove({ animal: 2, plant: 5 })] }),
];
