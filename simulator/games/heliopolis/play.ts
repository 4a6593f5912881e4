import { goodsOf, type HeliopolisMove } from '../../../src/catalogue/heliopolis/moves';
import { say } from '../../../src/catalogue/heliopolis/phrases';
import { unhandled } from '../../../src/catalogue/moves';
import type { Objection } from '../../engine/objection';
import { addBarrack, construct } from './building';
import { buyRuby, pray, produce, steal } from './gathering';
import { payForReplay, playCard } from './moving';
import { reward, rewardOf, sacrifice } from './sacrifice';
import { currentPlayer, type Heliopolis } from './state';
import { buyCards, liftLimit, pick, sell, sellAtStart, takeGold } from './trading';
import { advance, noteTurn, proceed } from './turn';

function pass(draft: Heliopolis): undefined {
  noteTurn(draft, say('passes'));
  proceed(draft);
}

/** Makes the current player's move on a draft, which an objection leaves of no use. */
export function apply(draft: Heliopolis, move: HeliopolisMove): Objection | undefined {
  const player = currentPlayer(draft);
  switch (move.kind) {
    case 'pass':
      return pass(draft);
    case 'advance':
      return advance(draft, player, move.steps);
    case 'replay':
      return payForReplay(draft, player, goodsOf(move.price));
    case 'playCard':
      return playCard(draft, player, move.card);
    case 'produce':
      return produce(draft, player, goodsOf(move.gain));
    case 'pray':
      return pray(draft, player, move.faith);
    case 'buyRuby':
      return buyRuby(draft, player, goodsOf(move.price));
    case 'steal':
      return steal(draft, player, goodsOf(move.loot), move.victimId);
    case 'construct':
      return construct(draft, player, move.card);
    case 'addBarrack':
      return addBarrack(draft, player, move.caseNumber);
    case 'pick':
      return pick(draft, player, move.card);
    case 'buyCards':
      return buyCards(draft, player, move.positions, move.limit);
    case 'liftLimit':
      return liftLimit(draft, player, move.basket);
    case 'sellLot':
      return sell(draft, player, move.goods);
    case 'sellAtStart':
      return sellAtStart(draft, player, move.goods);
    case 'takeGold':
      return takeGold(draft, player, goodsOf(move.gain));
    case 'sacrifice':
      return sacrifice(draft, player, move.cards);
    case 'takePoints':
      return reward(draft, player, { POINTS: move.points });
    case 'takeFavour':
      return reward(draft, player, rewardOf(move.god, move.points));
    case 'foreign':
      throw new Error('these rules made an offer that they cannot read');
    default:
      return unhandled(move);
  }
}
