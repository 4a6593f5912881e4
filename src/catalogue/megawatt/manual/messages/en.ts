import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  goal: 'The goal',
  'goal.lead': 'You run a power company. <b>Whoever can power the most cities at the end wins.</b>',
  'goal.needs':
    'That takes three things, all paid from one purse: <b>plants, fuel and cities</b>. You start with {money} Elektro.',
  'goal.round': 'Each round has <b>four phases</b>: auctions, fuel, building, income.',
  'goal.order':
    '<b>The leader</b> has the most cities, then the highest plant. They open the auctions, but buy fuel and build last. The first order is drawn at random.',
  'goal.caption': 'Plant 10 burns 2 coal to power 2 cities. Plant 18 burns nothing.',
  auction: '1. Auctions',
  'auction.offer':
    'Leader first, <b>put a plant up for auction</b>, for its number or more, or give up buying for this round.',
  'auction.bids':
    'Everyone raises or drops out of that auction. The last one in pays, and a new plant joins the market.',
  'auction.one': 'You buy <b>one plant a round at most</b>. In the first round, you must.',
  'auction.limit':
    'You keep <b>{limit} plants</b> ({duel} with two players). Beyond that, scrap an older one: fuel that no longer fits is lost.',
  'auction.caption': 'The four lowest are on sale. The others wait.',
  fuel: '2. Fuel',
  'fuel.order':
    '<b>The last player buys first.</b> The cheapest tokens go first, so each purchase pushes the price up.',
  'fuel.storage':
    'A plant stores <b>twice what it burns</b>, and only its own fuel. A hybrid mixes coal and oil.',
  'fuel.refill': 'A few tokens return to the market at the end of each round.',
  'fuel.caption': 'The market at the start. The outlined slot gives the price of the next token.',
  building: '3. Building',
  'building.first':
    'The last player goes first again. Your <b>first city</b> is anywhere in the regions in play, for {house} Elektro.',
  'building.next':
    'Each other one costs <b>the house, plus the cheapest links</b> from your network. Build as many as you can pay for.',
  'building.shared':
    'You may go through a city without building in it. You never have two houses in the same one.',
  'building.caption': 'From Lille, Amiens costs {house} + {link} = {total} Elektro.',
  power: '4. Income',
  'power.run': 'All at once, <b>choose which plants to run</b>. They burn their fuel.',
  'power.income':
    'You are paid for <b>the cities of your network that you power</b>. Even with none, you get {least} Elektro.',
  'power.market':
    'Then the highest plant of the market goes under the pile. In Step 3, the lowest is scrapped instead.',
  'power.earns': 'Income',
  steps: 'The three steps',
  'steps.second':
    '<b>Step 2</b> begins after the building phase in which a network reaches {cities} cities ({duel} with two players). Every city opens to a second player.',
  'steps.third':
    '<b>Step 3</b> begins after the phase in which its card comes out of the pile. Every city opens to a third, and the whole plant market is on sale.',
  'steps.small':
    'A plant leaves the market as soon as its number is no more than the size of the largest network.',
  'steps.from': 'Period',
  'steps.houses': 'Houses in a city',
  'steps.price': 'Price of the last',
  end: 'The end',
  'end.when':
    'The game stops <b>after the building phase</b> in which a network reaches the size in the table. No more income is paid.',
  'end.winner':
    'The winner <b>powers the most of their cities</b> with the fuel that they hold. Money breaks a tie, then the number of cities.',
  'end.players': 'Players',
  'end.cities': 'Cities to end it',
  mistakes: 'What people get wrong',
  'mistakes.cash':
    '<b>Bidding everything on a plant.</b> Fuel and cities are still to be paid for before any income.',
  'mistakes.lead': '<b>Leading too early.</b> The leader pays more for fuel and picks cities last.',
  'mistakes.end':
    '<b>Ending the game without the power.</b> The largest network does not win if it stays dark.',
  'mistakes.whole': '<b>A plant does not half run.</b> It burns its whole load, even for one city.',
  'legend.fuels': 'Fuels',
  'legend.plants': 'On a plant',
  'legend.recipe':
    'Its number is its lowest bid. Along the bottom: what it burns, an arrow, and the cities that it powers.',
  'legend.mix': 'Burns coal, oil or any mix of the two.',
  'legend.free': 'Burns nothing.',
  'legend.table': 'On the table',
  'legend.money': 'The game’s money.',
  'legend.house': 'Cities',
  'legend.house.text': 'Those of a network, or those that a plant powers.',
  'legend.powered': 'Cities powered',
  'legend.powered.text': 'A player’s score if the game ended now.',
  'legend.gavel': 'Highest bid',
  'legend.gavel.text': 'This player leads the auction.',
  'legend.region': 'Region',
  'legend.region.text': 'The colour of a city’s region on the map.',
  plant:
    '{kind, select, coal {Coal} oil {Oil} garbage {Garbage} nuclear {Nuclear} hybrid {Hybrid} ecological {Ecological} other {Fusion}} plant',
  'plant.unused': 'left out on the map of France',
  'plant.free': 'Powers {houses, plural, one {# city} other {# cities}} and burns nothing.',
  'plant.burning': 'Burns {fuel} to power {houses, plural, one {# city} other {# cities}}.',
  'family.HYBRID': 'Hybrid',
  'family.GREEN': 'No fuel',
});
