import { compiled, type Translation } from '../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  'tab.plants': 'PLANTS',
  'tab.resupply': 'RESOURCES',
  'tab.cities': 'CITIES',
  'tab.income': 'INCOME',

  'fuel.COAL': 'Coal',
  'fuel.OIL': 'Oil',
  'fuel.WASTE': 'Garbage',
  'fuel.URANIUM': 'Uranium',

  'amount.COAL': '{count} coal',
  'amount.OIL': '{count} oil',
  'amount.WASTE': '{count} garbage',
  'amount.URANIUM': '{count} uranium',
  'amount.HYBRID': '{count} coal or oil',

  'region.northEast': 'North-east',
  'region.northWest': 'North-west',
  'region.centre': 'Centre',
  'region.east': 'East',
  'region.southEast': 'South-east',
  'region.southWest': 'South-west',
  'region.other': 'Other cities',

  'era.numeral': '{step}',
  'era.step': 'Step {step}',
  'era.round': 'Round {round}',

  'ending.lastRound': 'Last round: the game ends after this building phase.',
  'ending.yours':
    'Your {count, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} city ends the game, after this round’s building.',
  'ending.outlook':
    'To win, power the most cities: right now that is {mine} for you, and {best} for your best rival.',

  'houses.built': 'Cities: {count}',
  'houses.powered': 'Cities powered: {count}',

  'plant.name': 'Plant {plant}',
  'plant.burning':
    'Plant {plant}, {kind}: powers {houses, plural, one {# city} other {# cities}} with {fuel}',
  'plant.free':
    'Plant {plant}, {kind}: powers {houses, plural, one {# city} other {# cities}} with no resources',

  'plants.yours': 'Your plants',
  'plants.emptyMarket': 'The market is empty.',
  'plants.current': 'Current market',
  'plants.future': 'Future market',
  'plants.step3': 'The Step 3 card is out',
  'plants.pile': 'Draw pile: {count, plural, one {# card} other {# cards}}',
  'plants.allCurrent': 'Every plant in the market is for sale.',
  'plants.none': 'You have none yet.',

  'auction.title': 'Auction time!',
  'auction.noBid': 'You cannot afford any bid.',
  'auction.pass': 'Pass',
  'auction.fold': 'Sit out',
  'auction.raise': 'Bid {amount}',
  'auction.open': 'Open at {amount}',
  'auction.others': 'Other plants for sale',
  'auction.choose': 'Choose a plant',
  'auction.tooDear': 'Too costly',
  'auction.bid': 'Bid',
  'auction.min': 'MIN',
  'auction.max': 'MAX',
  'auction.onlyBid': 'Only possible bid: {lowest}',
  'auction.range': 'Your bid: from {lowest} to {highest}',

  'bidder.bought': 'Bought',
  'bidder.folded': 'Sitting out',
  'bidder.passed': 'Passed',
  'bidder.bid': 'Bid {amount}',
  'bidder.in': 'Still in',
  'bidder.list': 'Bidders',
  'bidder.leads': 'Leading',
  'bidder.you': 'Your turn',

  'build.choose': 'Choose a city',
  'build.none': 'You cannot afford any city',
  'build.tooDear': 'Too costly',
  'build.title': 'Connect cities',
  'build.stop': 'Stop building',
  'build.build': 'Build',

  moneyLeft: 'You will have {money} left',
  moneyHidden: 'Hidden money',
  purse: 'You have',

  'buy.maximum': 'Maximum reached',
  'buy.next': '{stock} stored · next\u00a0costs\u00a0{next}',
  'buy.unused': 'No plant of yours burns it',
  'buy.soldOut': '{stock} stored · sold out',
  'buy.tooDear': '{stock} stored · too costly at {next}',
  'buy.full': '{stock} stored · no room left',
  'buy.title': 'Stock up',
  'buy.storage': 'Each stores twice what it burns',
  'buy.enough': 'Enough to power <b>{count, plural, one {# city} other {# cities}}</b>',
  'buy.buy': 'Buy',

  'cities.title': 'Cities you can connect',
  'cities.included': 'Connection included',
  'cities.none': 'No city to connect for now.',

  'board.order': 'Player order',
  'board.toPlay': 'to play',
  'board.thresholds': 'Step 2 at {step2Cities} cities · end at {endCities}',
  'board.end': 'Ends at {endCities} cities',
  'board.auction': 'Up for auction: plant {plant}',
  'board.market': 'Power plant market',

  'power.title': 'Power your cities',
  'power.stock': 'Your stock:',
  'power.noStock': 'empty',
  'power.income': 'Income',
  'power.citiesOf': '<b>{count} of {built, plural, one {# city} other {# cities}}</b> powered',
  'power.cities': '<b>{count, plural, one {# city} other {# cities}}</b> powered',
  'power.produce': 'Produce {output} power',
  'power.off': 'Off',
  'power.on': 'On',
  'power.noFuel': 'Not enough resources',

  'market.track':
    '{fuel}: {stock, plural, =0 {sold out} other {# for sale, from {cheapest} Elektro}}',
  'market.title': 'Resource market',

  'goal.at':
    '<b>To win, power the most cities</b> in the round when a network reaches {count}. Money breaks ties.',
  'goal.atEnd': '<b>To win, power the most cities</b> at the end of the game. Money breaks ties.',

  'income.title': 'Income by cities powered',
  'income.missing': 'The server did not send this table.',
  'income.you': 'You',

  'kind.COAL': 'coal',
  'kind.OIL': 'oil',
  'kind.WASTE': 'garbage',
  'kind.URANIUM': 'nuclear',
  'kind.HYBRID': 'hybrid',
  'kind.GREEN': 'ecological',
  'kind.FUSION': 'fusion',

  'resupply.title': 'Added at the end of each round',
  'resupply.resource': 'Resource',

  'map.network': '{name}: {count, plural, =0 {no cities} other {{cities}}}.',
  'map.title': 'Map of France.',

  'scrap.title': 'Make room',
  'scrap.loss': 'You will lose {lost}',
  'scrap.choose': 'Choose the plant to scrap',
  'scrap.scrap': 'Scrap',
  'scrap.tooMany': 'One plant too many',
  'scrap.justBought': 'Just bought',

  'ask.open': 'Open the auction for <b>plant\u00a0{plant}</b> at <b>{amount}\u00a0Elektro</b>?',
  'ask.raise': 'Bid <b>{amount}\u00a0Elektro</b> for <b>plant\u00a0{plant}</b>?',
  'ask.pass': 'Pass, and leave <b>plant\u00a0{plant}</b> to the others?',
  'ask.passThis': 'Pass, and leave <b>this plant</b> to the others?',
  'ask.buy': 'Buy <b>{bought}</b> for <b>{price}\u00a0Elektro</b>?',
  'ask.needsFuel': 'A plant with no resources produces nothing.',
  'ask.emptyPlants':
    '{count, plural, one {Your plant {plants} has too little to run on: it} other {Your plants {plants} have too little to run on: they}} will produce nothing.',
  'ask.buyNothing': 'Buy <b>no resources</b>?',
  'ask.stop': '<b>Stop building</b> for this round?',
  'ask.build': 'Build in <b>{cities}</b> for <b>{price}\u00a0Elektro</b>?',
  'ask.burn': 'Produce <b>{output} power</b> by burning <b>{burnt}</b>?',
  'ask.burnNothing': 'Produce <b>{output} power</b> without burning anything?',
  'ask.income':
    'You power {powered, plural, one {# city} other {# cities}} and earn <b>{income}\u00a0Elektro</b>.',
  'ask.scrap': 'Scrap <b>plant\u00a0{plant}</b>?',
  'ask.fold': 'Sit out, and <b>buy no plant</b> this round?',
  'ask.unopposed': 'Nobody can outbid you: it is yours at once.',
  'ask.overLimit': 'If you win it, you must scrap one of your {plantLimit} plants.',
  'ask.unburnable': 'No plant will be able to burn {fuel} this round: it takes more.',
  'ask.couldPower':
    'You could power {count, plural, one {# city} other {# cities}}, and earn {income}\u00a0Elektro.',
  'ask.wasted': 'With no city to power, you burn {burnt} for nothing.',
  'ask.loss': 'You will lose {lost}.',
});

export const phrases = compiled<Translation<typeof french.phrases>>({
  firstRound: '<b>Round 1</b>: everyone must buy a plant.',
  roundBegins: '<b>Round {round}</b>: the auctions are open.',
  stepBegins: '<b>Step {step}</b> begins: <b>{houses}</b> houses per city.',
  step3Drawn: 'The <b>Step 3</b> card is drawn.',
  plantLeaves: '<b>Plant\u00a0{plant}</b> leaves the market.',
  gameEnds: 'A network reaches <b>{cities} cities</b>: the game is over.',

  opensAuction: 'puts <b>plant\u00a0{plant}</b> up for auction at <b>{amount}</b>',
  raises: 'bids <b>{amount}</b> for <b>plant\u00a0{plant}</b>',
  passes: 'passes',
  cannotRaise: 'cannot afford to bid higher',
  folds: 'buys no plant this round',
  buysPlant: 'buys <b>plant\u00a0{plant}</b> for <b>{price}\u00a0Elektro</b>',
  scraps: 'scraps <b>plant\u00a0{plant}</b>',
  scrapsAndLoses: 'scraps <b>plant\u00a0{plant}</b> and loses <b>{fuel}</b>',
  buysFuel: 'buys <b>{fuel}</b> for <b>{price}\u00a0Elektro</b>',
  buysNoFuel: 'buys no resources',
  builds: 'builds in <b>{city}</b> for <b>{price}\u00a0Elektro</b>',
  stopsBuilding: 'has finished building',
  reachesEnd: 'reaches <b>{cities} cities</b>: the game ends after this building phase',
  powers:
    'powers <b>{cities, plural, one {# city} other {# cities}}</b> and earns <b>{income}\u00a0Elektro</b>',

  bidOutOfRange: 'The bid must be between {lowest} and {highest}.',

  'score.powered': 'Cities powered',
  'score.money': 'Elektro',
  'score.output': 'Power produced',
  'score.connected': 'Cities connected',
});
