import { goodsOf, readMove } from '../../../catalogue/heliopolis/moves';
import { cardName, cardNames, describeGoods } from '../../../catalogue/heliopolis/words';
import { type HeliopolisAction, type HeliopolisState, idsOf } from '../../../protocol/heliopolis';
import type { QuestionProps } from '../../frame/game';
import { useOfferReader } from '../../frame/offers';
import { describeOffer, destinationOf } from '../describeOffer';
import { useText } from '../text';
import { useSummaries } from './text';

export function Summary({
  state,
  action,
}: QuestionProps<HeliopolisState, HeliopolisAction>): string {
  const [t, say] = [useText(), useSummaries()];
  const { textOf } = useOfferReader(t, state);
  const move = readMove(state.state, action);
  switch (move.kind) {
    case 'pass':
      return say('pass');
    case 'advance':
      return say('advance', {
        squares: t('squares', { count: move.steps }),
        destination: destinationOf(t, move.caseTypes),
      });
    case 'playCard':
      return say('playCard', { card: cardName(t, move.card) });
    case 'construct':
      return say('construct', { card: cardName(t, move.card) });
    case 'pick':
      return say('pick', { card: cardName(t, move.card) });
    case 'buyCards': {
      const cards = idsOf(state.river).filter((_id, place) => move.positions.includes(place));
      return say('buyCards', { cards: cardNames(t, cards) });
    }
    case 'sacrifice':
      return say('sacrifice', { cards: cardNames(t, move.cards) });
    case 'sellLot':
    case 'sellAtStart':
      return say('sell', { goods: describeGoods(t, move.goods) });
    case 'addBarrack':
      return say('addBarrack', { number: move.caseNumber });
    default: {
      const { title, price } = describeOffer(t, { ...move, action }, textOf(action, 'name'));
      return price?.count
        ? say('priced', { title, price: describeGoods(t, goodsOf(price)) })
        : title;
    }
  }
}
