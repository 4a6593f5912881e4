import { compiled, type Translation } from '../../../language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  goal: 'Lead a civilisation from Antiquity onward. Food, resources, science and armies are only means: <b>the most culture</b> wins. This is the short game.',
  row: 'Cards come from the <b>row</b>, for 1, 2 or 3 <b>civil actions</b> by their place. In the first round, all you can do is take some.',
  stocks:
    'Your <b>culture, science, food and resources</b>, each with what a turn adds. Then come the civil and military actions that you have left.',
  production:
    'As your turn ends, your workers <b>produce</b>: 2 food from the farms, 2 resources from the mines and 1 science from the lab.',
  mine: 'You now have 4 civil actions a turn. To <b>build</b>, pay resources and put an idle worker to work. A third mine gives 1 more resource a turn.',
  leader:
    'A card does nothing in your hand. Play your <b>leader</b>: Aristotle gives 1 science whenever you take a technology.',
  grow: 'You have no idle worker left. Food <b>increases your population</b>: this new worker costs 2.',
  wonder:
    'A <b>wonder</b> goes straight to your building site, one at a time. It needs no worker, and you will pay for it stage by stage.',
  draw: 'Your civil actions are spent. Each <b>military action</b> left over draws a military card, up to 3 a turn: you will get 2.',
  politics:
    'A turn opens with one <b>political action</b>. Prepare an event or a territory for later: you gain culture, and another <b>event</b> is revealed.',
  event:
    'This <b>event</b> offers everyone a bargain. Build a <b>temple</b> for 2 resources instead of 3: it gives 1 culture a turn and 1 happiness.',
  appetite:
    'Grow again. A larger people has its price: it will <b>eat</b> 1 food a turn, and the next worker will cost 3.',
  happiness:
    'It also wants <b>happiness</b>: 1/1 is just enough. If you lack more than you have idle workers, an <b>uprising</b> stops all production.',
  technology:
    '<b>Technologies</b> bring better farms, mines, buildings and units. Take the Knights, and Aristotle gives you 1 science.',
  develop:
    'Round 4: you have 7 <b>science</b>. Spend 5 to <b>develop</b> the Knights, and you will be able to recruit them.',
  corruption:
    'Too much food and too many resources in stock bring <b>corruption</b>. If your turn ended now, you would lose 2 resources.',
  stage:
    'Better to spend them. The first <b>stage</b> of the Hanging Gardens costs 2 resources, and the corruption goes away.',
  discard:
    'As a turn ends, you keep no more <b>military cards</b> than you have military actions a turn: 2. Discard the others.',
  strength:
    'Round 5. Units cost a <b>military action</b>, and give <b>strength</b>. Events and rivals pick on the weakest: Knights take you from 1 to 3.',
  gardens:
    'A wonder works only once it is <b>complete</b>. This last stage gives you 1 culture a turn and 2 happiness.',
  actionCard:
    'Round 6. An <b>action card</b> serves once. Develop Iron with Breakthrough, which gives you back 2 science.',
  upgrade:
    '<b>Upgrade</b> a Bronze mine to Iron, and pay only the difference: 3 resources. The same worker now produces 2 instead of 1.',
  colony:
    'Round 7. A revealed territory is <b>auctioned</b>. Bid a force of 2: the winner gives up the units that they send, and gains a <b>colony</b>.',
  pact: 'Round 8. A <b>pact</b> is another political action. If your rival accepts this one, you can turn 1 food into 1 resource each turn.',
  government:
    'Refused! Change your <b>government</b>: a <b>revolution</b> takes all your civil actions, but Theocracy then costs 1 science instead of 6.',
  tactic:
    'Round 11. A <b>tactic</b> groups your units into <b>armies</b>. Your three Knights make up Heavy Cavalry, for 4 more strength.',
  attack:
    'Round 12. Your political action may be an <b>aggression</b> on a weaker rival, who can defend with cards. Try for a colony, at 11 against 3.',
  war: 'Round 13. A <b>war</b> is settled in your next turn, so your rival has time to arm. The wider the gap in strength, the more the winner takes.',
  ages: 'An <b>age</b> ends with its deck. The short game stops after age II, and the full one after III. In this <b>last round</b>, only culture matters.',
  score:
    'The most <b>culture</b> wins, and it is yours: 100, of which 79 was produced turn after turn.',
  farewell:
    'Grow your <b>resources and science</b> first, keep your people fed and happy, never be far behind in <b>strength</b>, and turn to culture in time.',
});
