import { compiled } from '../../../language/compiled';

/** What Megawatt's wide table and its motion say. */
export const messages = compiled({
  phases: 'Phases du tour',
  'phase.AUCTION': 'Enchères',
  'phase.BUY_RESOURCES': 'Achats',
  'phase.BUY_HOUSE': 'Villes',
  'phase.CONSUMPTION': 'Revenus',
  'rule.AUCTION':
    'Le premier dans l’ordre met une centrale en vente. Chacun en achète une au plus.',
  'rule.BUY_RESOURCES':
    'Le dernier dans l’ordre achète d’abord. Une centrale stocke le double de ce qu’elle brûle.',
  'rule.BUY_HOUSE': 'Le dernier dans l’ordre construit d’abord. On paie la maison et la liaison.',
  'rule.CONSUMPTION':
    'Tous allument leurs centrales en même temps, et gagnent selon les villes alimentées.',

  'prompt.open': 'Choisissez une centrale, puis votre mise',
  'prompt.raise': 'Enchérissez sur la centrale {plant}, ou passez',
  'prompt.fuel': 'Prenez vos ressources sur le marché',
  'prompt.power': 'Cliquez sur vos centrales pour les allumer ou les arrêter',
  'note.build': 'Vous en avez {cities}, et de quoi en alimenter {output}',
  finish: 'Terminer',
  buyNothing: 'Ne rien acheter',

  'market.onSale': 'Centrales en vente',
  'market.future': 'À venir',
  'market.notYet': 'Pas encore en vente',
  'market.busy': 'Une autre centrale est aux enchères',
  'plant.stores': 'Stocke {fuel}',

  'desk.label': 'Décision en cours',
  'desk.choosing': '<b>{name}</b> choisit une centrale.',
  'desk.leading': '<b>{name}</b> mène à <b>{amount}</b> sur la centrale {plant}.',
  'desk.scrapping':
    '<b>{name}</b> a une centrale de trop, et doit en démanteler une autre que celle-ci.',
  'desk.scrap': 'Pour garder celle-ci, cliquez sur <b>une de vos anciennes centrales</b>.',
  'queue.now': 'Joue',
  'queue.done': 'A fini',
  'queue.next': 'Attend',

  'fuel.slot': '{fuel} à {price}',
  'fuel.more': '{fuel} : en prendre un',
  'fuel.less': '{fuel} : en rendre un',
  'fuel.inSlot': '{count} en vente à ce prix',
  'fuel.takes': 'Votre panier passe à {fuel}, pour {price} Elektro en tout.',
  'fuel.givesBack': 'Cliquez pour les rendre.',
  'fuel.beyond': 'Au-delà de votre réserve ou de vos moyens',
  'fuel.resupply': 'Ajouts à chaque tour',
  'basket.title': 'Votre panier',
  'basket.empty': 'Cliquez sur le marché, à droite.',
  'basket.fill': 'De quoi tout allumer',
  'basket.fillMost': 'Le plus d’énergie',
  'basket.total': 'Total',

  'power.burns': 'Vous brûlez',
  'power.nothing': 'rien',
  'power.spare': '{count} d’énergie en trop',
  'power.mix': 'Centrale {plant} : {fuel}',

  'city.offer': '{city}, {price} Elektro',
  'city.owners': '{city} : {names}',
  'city.route': 'Votre tracé',
  'city.house': 'Maison',
  'city.link': 'Liaison depuis {city}',
  'city.mine': 'Vous y êtes déjà',
  'city.full': 'Plus de place à cet âge',
  'city.short': 'Il vous manque {missing} Elektro',
  'city.opens': 'à l’âge {step}',
  'city.free': 'libre',

  'seat.capacity': 'puissance {output}',
  'seat.network': 'Réseau : {built} sur {endCities} villes',
  'score.cities': 'Villes reliées',
  'score.capacity': 'Puissance des centrales',
  'score.fuelled': 'Avec les ressources en stock',
  'score.powered': 'Villes alimentées',
  'score.note': 'Les villes alimentées font le score. L’argent départage.',
  'score.unit': 'villes alimentées',

  'income.title': 'Revenus',
  'income.step':
    '{count, plural, one {# ville alimentée rapporte} other {# villes alimentées rapportent}} {income} Elektro',
  'income.all': 'Barèmes',

  'moment.step': '{step} maisons par ville, la dernière à {price} Elektro',
  'moment.lastRound': 'Dernier tour',
});
