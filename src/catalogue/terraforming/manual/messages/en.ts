import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  goal: 'The goal',
  'goal.lead':
    'Your corporations make Mars habitable together, but <b>only the one with the most points wins</b>.',
  'goal.rating':
    'Each step that you raise a parameter gives you 1 <b>terraform rating (TR)</b>. It starts at {rating}, and is both your income and the base of your score.',
  'goal.end':
    'The game ends when <b>temperature, oxygen and oceans</b> are all at their maximum. Venus gives TR, but is not needed to finish.',
  'goal.from': 'Start',
  'goal.to': 'Maximum',
  opening: 'The opening',
  'opening.corporation':
    'Keep <b>one corporation</b>: it gives your starting megacredits (M€) and an ability.',
  'opening.preludes':
    'Keep <b>{kept} preludes</b>, played before the first turn. One that cannot be played is discarded for {refund}\u00a0M€.',
  'opening.projects':
    'Buy <b>any of the projects</b> dealt to you, at {price}\u00a0M€ each. They make up your hand.',
  'opening.caption': 'A corporation and a prelude.',
  generation: 'A generation',
  'generation.draft':
    '<b>Research</b>, from generation 2. Keep one card and pass the others on, down to the last. Then buy those that you want, at {price}\u00a0M€ each.',
  'generation.actions': '<b>Actions.</b> Players take turns until everyone has passed.',
  'generation.production':
    '<b>Production.</b> Leftover energy becomes heat. You receive all your production, and your TR in M€.',
  'generation.government':
    'With the <b>World Government</b> option, the first player then raises a parameter, and earns nothing for it.',
  'generation.caption': 'A brown box is production: it comes back every generation.',
  turn: 'Your turn',
  'turn.lead': 'Take <b>one or two actions</b> from these, or pass for the whole generation.',
  'turn.card': '<b>Play a card</b>: meet its requirement, and pay its price.',
  'turn.action':
    '<b>Use the action</b> of a blue card or of your corporation, each once a generation.',
  'turn.project': '<b>Pay for a standard project</b>, with no card.',
  'turn.convert':
    '<b>Plant</b> a greenery for {plants} plants, or <b>heat</b> Mars one step for {heat} heat.',
  'turn.milestone':
    '<b>Claim a milestone</b> that you have reached, for {cost}\u00a0M€. Only {limit} are claimed in all.',
  'turn.award':
    '<b>Fund an award</b>, for {costs}\u00a0M€ as it is the first, the second or the last.',
  'turn.sell': '<b>Sell</b> cards from your hand, for 1 M€ each.',
  'turn.price': 'Price',
  resources: 'Resources and paying',
  'resources.lead':
    'Each resource has a <b>stock</b> and a <b>production</b>. When you pay with metal, no change is given.',
  'use.money': 'Pay for everything.',
  'use.steel': 'Worth {steel}\u00a0M€ towards a card with a Building tag.',
  'use.titanium': 'Worth {titanium}\u00a0M€ towards a card with a Space tag.',
  'use.plant': '{plants} make a greenery.',
  'use.energy': 'Runs some cards, then turns into heat.',
  'use.heat': '{heat} raise the temperature one step.',
  effects: 'Reading a card',
  'effects.layout':
    'The <b>price</b> is at the top, the <b>requirement</b> left of the picture, the <b>tags</b> on its right and the <b>points</b> at the bottom. The requirement only matters as you play it.',
  'effects.colours':
    'A <b>green</b> card acts once. A <b>blue</b> one gives an action or a lasting effect. A red <b>event</b> acts once, and its tags then stop counting.',
  'effects.choices':
    'When an effect leaves a choice (a target, an amount, cards to keep), the game asks you. It is part of the same action.',
  'effects.attacks':
    'A <b>red ring</b> reaches any player. Lowering a production is compulsory, even if yours is the only one that can be.',
  'effects.held':
    'Animals, microbes and floaters <b>stay on a card</b>, which says what they are worth.',
  'effects.caption': 'A blue card and an event.',
  mars: 'On Mars',
  'mars.lead':
    'A tile gives you <b>the bonus of its cell</b>, and {bonus}\u00a0M€ for each ocean beside it. A few steps have a bonus too, for whoever reaches them:',
  'mars.bonus': '<b>{scale} at {level}</b>: {bonus}.',
  'mars.OCEAN': 'On a blue cell. It gives 1 TR, and belongs to nobody.',
  'mars.FOREST': 'Beside one of your tiles, if possible. It raises oxygen one step.',
  'mars.CITY':
    'Never beside another city. It scores for the greeneries beside it, whoever owns them.',
  'mars.you': 'You',
  'mars.caption': 'This city is worth 2 points, and each of the two greeneries 1 more.',
  end: 'The end',
  'end.when':
    'The generation that completes Mars is <b>played to its end</b>, production included. Everyone may then plant their last greeneries.',
  'end.score': 'Add up the table and <b>the points on your cards</b>. M€ break a tie.',
  'end.awards': 'An award has no second place with two players, nor after a tie for first.',
  'end.solo':
    '<b>Alone</b>, you must complete everything, Venus too if it is in play, within a set number of generations.',
  'end.each': 'For each',
  'end.points': 'Points',
  'end.city': 'Greenery beside a city of yours',
  'end.milestone': 'Milestone',
  'end.award': 'Award, 1st / 2nd',
  mistakes: 'What people get wrong',
  'mistakes.pass':
    '<b>Passing before any action</b> puts you out for the whole generation. After one action, it only ends your turn.',
  'mistakes.buy':
    '<b>A card is paid for twice</b>: to keep it, then to play it. Do not buy them all.',
  'mistakes.energy': '<b>Energy does not keep</b> from one generation to the next.',
  'mistakes.award': '<b>An award goes to the best at the end</b>, not to whoever funded it.',
  'mistakes.maxed':
    '<b>A parameter at its maximum gives no more TR.</b> A greenery still scores its point.',
  'legend.resources': 'Resources',
  'legend.square': 'A square token is a resource. A round one is a tag or a parameter.',
  'legend.held': 'Resources on cards',
  'legend.held.text': 'The card that holds them says what they are for.',
  'held.animal': 'Animal',
  'held.microbe': 'Microbe',
  'held.floater': 'Floater',
  'held.science': 'Science',
  'held.fighter': 'Fighter',
  'held.asteroid': 'Asteroid',
  'held.preservation': 'Preservation',
  'legend.tags': 'Tags',
  'legend.tags.text':
    'Other cards require or count them. The question mark is any one tag during your own actions.',
  'legend.parameters': 'Parameters',
  'legend.signs': 'Signs',
  'sign.rating': 'Terraform rating',
  'means.rating': 'One point, and 1 M€ a generation.',
  'sign.card': 'Card',
  'means.card': 'To draw, or to discard after a minus.',
  'sign.production': 'Brown box',
  'means.production': 'Production, rather than stock.',
  'sign.attack': 'Red ring',
  'means.attack': 'Involves the other players too.',
  'sign.arrow': 'Arrow',
  'means.arrow': 'Pay what comes before to get what comes after.',
  'sign.per': 'Slash',
  'means.per': 'For every: here, 1 for every 2.',
  'sign.star': 'Asterisk',
  'means.star': 'The card’s sentence adds a condition.',
  'sign.any': 'Any',
  'means.any': 'A resource of any kind.',
  'sign.volcano': 'Volcano',
  'means.volcano': 'An ordinary cell, which some cards ask for.',
  'sign.noctis': 'Noctis',
  'means.noctis': 'The cell kept for the city of that name.',
  'legend.tiles': 'Tiles',
  'legend.keys': 'In the turn’s menu',
  'key.activations': 'Card actions',
  'key.projects': 'Standard projects',
  'key.plant': 'Plant',
  'key.sell': 'Sell',
  'legend.goals': 'Each map has its own, so a table offers only a few of these.',
  'family.green': 'Green',
  'family.blue': 'Blue',
  'family.event': 'Events',
  'family.corporation': 'Corporations',
  'family.prelude': 'Preludes',
});
