import { compiled } from '../../language/compiled';

export const messages = compiled({
  'tab.plants': 'CENTRALE',
  'tab.resupply': 'RESSOURCES',
  'tab.cities': 'VILLES',
  'tab.income': 'REVENUS',

  'fuel.COAL': 'Charbon',
  'fuel.OIL': 'Pétrole',
  'fuel.WASTE': 'Déchets',
  'fuel.URANIUM': 'Uranium',

  'amount.COAL': '{count, plural, one {# charbon} other {# charbons}}',
  'amount.OIL': '{count, plural, one {# pétrole} other {# pétroles}}',
  'amount.WASTE': '{count, plural, one {# déchet} other {# déchets}}',
  'amount.URANIUM': '{count, plural, one {# uranium} other {# uraniums}}',
  'amount.HYBRID': '{count, plural, one {# charbon ou pétrole} other {# charbons ou pétroles}}',

  'region.northEast': 'Nord-Est',
  'region.northWest': 'Nord-Ouest',
  'region.centre': 'Centre',
  'region.east': 'Est',
  'region.southEast': 'Sud-Est',
  'region.southWest': 'Sud-Ouest',
  'region.other': 'Autres villes',

  'era.numeral': '{step, select, 1 {I} 2 {II} other {III}}',
  'era.step': 'Âge {step}',
  'era.round': 'Tour {round}',

  'ending.lastRound': 'Dernier tour : la partie finit après ces constructions.',
  'ending.yours': 'Votre {count}e ville met fin à la partie, après les constructions de ce tour.',
  'ending.outlook':
    'Pour gagner, il faut alimenter le plus de villes : {mine} pour vous, {best} pour votre meilleur rival à cet instant.',

  'houses.built': 'Villes : {count}',
  'houses.powered': 'Villes alimentées : {count}',

  'plant.name': 'Centrale {plant}',
  'plant.burning':
    'Centrale {plant}, {kind} : alimente {houses, plural, one {# ville} other {# villes}} avec {fuel}',
  'plant.free':
    'Centrale {plant}, {kind} : alimente {houses, plural, one {# ville} other {# villes}} sans ressource',

  'plants.yours': 'Vos centrales',
  'plants.emptyMarket': 'Le marché est vide.',
  'plants.current': 'Centrales disponibles',
  'plants.future': 'Centrales à venir',
  'plants.step3': 'La carte Âge III est tirée',
  'plants.pile': 'Pioche : {count, plural, one {# carte} other {# cartes}}',
  'plants.allCurrent': 'Toutes les centrales du marché sont disponibles.',
  'plants.none': 'Vous n’en avez pas encore.',

  'auction.title': 'Aux enchères !',
  'auction.noBid': 'Aucune mise n’est à votre portée.',
  'auction.pass': 'Passer',
  'auction.fold': 'Se retirer',
  'auction.raise': 'Enchérir à {amount}',
  'auction.open': 'Ouvrir à {amount}',
  'auction.others': 'Autres centrales disponibles',
  'auction.choose': 'Choisissez une centrale',
  'auction.tooDear': 'Trop chère',
  'auction.bid': 'Mise',
  'auction.min': 'MIN',
  'auction.max': 'MAX',
  'auction.onlyBid': 'Seule mise possible : {lowest}',
  'auction.range': 'Votre mise : de {lowest} à {highest}',

  'bidder.bought': 'A acheté',
  'bidder.folded': 'S’est retiré',
  'bidder.passed': 'A passé',
  'bidder.bid': 'Mise {amount}',
  'bidder.in': 'En lice',
  'bidder.list': 'Enchérisseurs',
  'bidder.leads': 'Mène',
  'bidder.you': 'À vous',

  'build.choose': 'Choisissez une ville',
  'build.none': 'Aucune ville n’est à votre portée',
  'build.tooDear': 'Trop cher',
  'build.title': 'Reliez des villes',
  'build.stop': 'Ne plus acheter de maisons',
  'build.build': 'Construire',

  moneyLeft: 'Il vous restera {money}',
  moneyHidden: 'Argent caché',
  purse: 'Vous avez',

  'buy.maximum': 'Maximum atteint',
  'buy.next': '{stock} en stock · suivant\u00a0à\u00a0{next}',
  'buy.unused': 'Aucune centrale n’en brûle',
  'buy.soldOut': '{stock} en stock · marché vide',
  'buy.tooDear': '{stock} en stock · trop cher à {next}',
  'buy.full': '{stock} en stock · réserve pleine',
  'buy.title': 'Faites le plein',
  'buy.storage': 'Chacune stocke le double',
  'buy.enough': 'De quoi alimenter <b>{count, plural, one {# ville} other {# villes}}</b>',
  'buy.buy': 'Acheter',

  'cities.title': 'Villes que vous pouvez relier',
  'cities.included': 'Liaison comprise',
  'cities.none': 'Aucune ville à relier pour l’instant.',

  'board.order': 'Ordre du tour',
  'board.toPlay': 'à son tour',
  'board.thresholds': 'Âge II à {step2Cities} villes · fin à {endCities}',
  'board.end': 'Fin à {endCities} villes',
  'board.auction': 'Aux enchères : centrale {plant}',
  'board.market': 'Marché des centrales',

  'power.title': 'Allumez vos villes',
  'power.stock': 'Votre stock :',
  'power.noStock': 'vide',
  'power.income': 'Revenu',
  'power.citiesOf':
    '<b>{count, plural, one {# ville alimentée} other {# villes alimentées}}</b> sur {built}',
  'power.cities': '<b>{count, plural, one {# ville alimentée} other {# villes alimentées}}</b>',
  'power.produce': "Produire {output} d'énergie",
  'power.off': 'À l’arrêt',
  'power.on': 'En marche',
  'power.noFuel': 'Pas assez de ressources',

  'market.track':
    '{fuel} : {stock, plural, =0 {épuisé} other {# en vente, à partir de {cheapest} Elektro}}',
  'market.title': 'Marché des ressources',

  'goal.at':
    '<b>Pour gagner, alimentez le plus de villes</b> au tour où un réseau en relie {count}. L’argent départage.',
  'goal.atEnd':
    '<b>Pour gagner, alimentez le plus de villes</b> à la fin de la partie. L’argent départage.',

  'income.title': 'Revenu par villes alimentées',
  'income.missing': 'Le serveur n’a pas donné ce barème.',
  'income.you': 'Vous',

  'kind.COAL': 'à charbon',
  'kind.OIL': 'à pétrole',
  'kind.WASTE': 'à déchets',
  'kind.URANIUM': 'nucléaire',
  'kind.HYBRID': 'hybride',
  'kind.GREEN': 'écologique',
  'kind.FUSION': 'à fusion',

  'resupply.title': 'Ajoutées à la fin de chaque tour',
  'resupply.resource': 'Ressource',

  'map.network': '{name} : {count, plural, =0 {aucune ville} other {{cities}}}.',
  'map.title': 'Carte de France.',

  'scrap.title': 'Faites de la place',
  'scrap.loss': 'Vous perdrez {lost}',
  'scrap.choose': 'Choisissez la centrale à démanteler',
  'scrap.scrap': 'Démanteler',
  'scrap.tooMany': 'Une centrale de trop',
  'scrap.justBought': 'Tout juste achetée',

  'ask.open': 'Ouvrir l’enchère sur la <b>centrale {plant}</b> à <b>{amount} Elektro</b>\u00a0?',
  'ask.raise': 'Enchérir sur la <b>centrale {plant}</b> à <b>{amount} Elektro</b>\u00a0?',
  'ask.pass': 'Passer, et laisser <b>la centrale {plant}</b> aux autres\u00a0?',
  'ask.passThis': 'Passer, et laisser <b>cette centrale</b> aux autres\u00a0?',
  'ask.buy': 'Acheter <b>{bought}</b> pour <b>{price} Elektro</b>\u00a0?',
  'ask.needsFuel': 'Une centrale sans ressource ne produit rien.',
  'ask.emptyPlants':
    '{count, plural, one {Votre centrale {plants} n’a pas de quoi tourner : elle ne produira rien} other {Vos centrales {plants} n’ont pas de quoi tourner : elles ne produiront rien}}.',
  'ask.buyNothing': 'N’acheter <b>aucune ressource</b>\u00a0?',
  'ask.stop': '<b>Ne plus acheter de maisons</b> ce tour-ci\u00a0?',
  'ask.build': 'Construire à <b>{cities}</b> pour <b>{price} Elektro</b>\u00a0?',
  'ask.burn': "Produire <b>{output} d'énergie</b> en brûlant <b>{burnt}</b>\u00a0?",
  'ask.burnNothing': "Produire <b>{output} d'énergie</b> sans rien brûler\u00a0?",
  'ask.income':
    'Vous alimentez {powered, plural, one {# ville} other {# villes}} et gagnez <b>{income} Elektro</b>.',
  'ask.scrap': 'Démanteler la <b>centrale {plant}</b>\u00a0?',
  'ask.fold': 'Vous retirer, et <b>n’acheter aucune centrale</b> ce tour-ci\u00a0?',
  'ask.unopposed': 'Personne ne peut surenchérir : vous l’achetez aussitôt.',
  'ask.overLimit': 'Avec elle, il faudra démanteler une de vos {plantLimit} centrales.',
  'ask.unburnable': 'Aucune centrale ne pourra brûler {fuel} ce tour-ci : il en faut plus.',
  'ask.couldPower':
    'Vous pourriez alimenter {count, plural, one {# ville} other {# villes}}, et gagner {income} Elektro.',
  'ask.wasted': 'Sans ville à alimenter, vous brûlez {burnt} pour rien.',
  'ask.loss': 'Vous perdrez {lost}.',
});

/** What the rules say. Stored games hold these keys and their arguments. */
export const phrases = compiled({
  firstRound: '<b>Tour 1</b> : chacun doit acheter une centrale.',
  roundBegins: '<b>Tour {round}</b> : les enchères sont ouvertes.',
  stepBegins: 'L’<b>âge {step}</b> commence : <b>{houses}</b> maisons par ville.',
  step3Drawn: 'La carte <b>Âge III</b> est tirée.',
  plantLeaves: 'La <b>centrale {plant}</b> quitte le marché.',
  gameEnds: 'Un réseau atteint <b>{cities} villes</b> : la partie est finie.',

  opensAuction: 'met la <b>centrale {plant}</b> aux enchères à <b>{amount}</b>',
  raises: 'monte à <b>{amount}</b> sur la <b>centrale {plant}</b>',
  passes: 'passe',
  cannotRaise: 'n’a pas de quoi surenchérir',
  folds: 'n’achète pas de centrale ce tour-ci',
  buysPlant: 'achète la <b>centrale {plant}</b> pour <b>{price} Elektro</b>',
  scraps: 'démantèle la <b>centrale {plant}</b>',
  scrapsAndLoses: 'démantèle la <b>centrale {plant}</b> et perd <b>{fuel}</b>',
  buysFuel: 'achète <b>{fuel}</b> pour <b>{price} Elektro</b>',
  buysNoFuel: 'n’achète aucune ressource',
  builds: 'construit à <b>{city}</b> pour <b>{price} Elektro</b>',
  stopsBuilding: 'a fini de construire',
  reachesEnd: 'atteint <b>{cities} villes</b> : la partie finit après ces constructions',
  powers:
    'alimente <b>{cities, plural, one {# ville} other {# villes}}</b> et gagne <b>{income} Elektro</b>',

  bidOutOfRange: 'La mise doit être comprise entre {lowest} et {highest}.',

  'score.powered': 'Villes alimentées',
  'score.money': 'Elektro',
  'score.output': 'Énergie produite',
  'score.connected': 'Villes reliées',
});
