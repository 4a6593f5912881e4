import type { ReactElement } from 'react';
import { enumerate, plural } from '../../../catalogue/french';
import { cardName, findCard } from '../../../catalogue/heliopolis/cards';
import {
  BARRACK_GOLD,
  LOT_POINTS,
  LOT_SIZE,
  riverPrice,
} from '../../../catalogue/heliopolis/figures';
import { describeGoods, type Goods, listGoods } from '../../../catalogue/heliopolis/goods';
import { goodsOf, type HeliopolisOffer, readMove } from '../../../catalogue/heliopolis/moves';
import { sum } from '../../../catalogue/lists';
import type { Id } from '../../../protocol/action';
import { type HeliopolisAction, type HeliopolisState, idsOf } from '../../../protocol/heliopolis';
import type { QuestionProps } from '../../frame/game';
import { nameOf } from '../../frame/players';
import { Notice } from '../../ui/Notice/Notice';
import { Token } from '../../ui/Token/Token';
import { useSideways } from '../../ui/useSideways';
import { describeOffer, destinationOf } from '../describeOffer';
import { HeliopolisCard } from '../HeliopolisCard/HeliopolisCard';
import type { HeliopolisViewProps } from '../view';
import { warningsAbout } from './warnings';

type Props = QuestionProps<HeliopolisState, HeliopolisAction>;

interface Question {
  verb?: string;
  thing: string;
  /** Left out where price is no concern; with nothing in it, the thing is free. */
  price?: Goods;
  remark?: string;
  /** Drawn under the question. */
  card?: Id;
}

function aboutBarrack({ state, userId }: HeliopolisViewProps, owner: Id): string {
  return String(owner) === userId
    ? `Votre caserne vous rapportera ${BARRACK_GOLD} or.`
    : `La banque versera ${BARRACK_GOLD} or à ${nameOf(state, owner)} pour sa caserne. Vous ne payez rien.`;
}

function aboutCard(verb: string, card: Id): Question {
  return { verb, thing: cardName(card), price: findCard(card)?.cost, card };
}

function aboutPurchase({ river }: HeliopolisState, positions: number[]): Question {
  const cards = idsOf(river).filter((_id, position) => positions.includes(position));
  return {
    verb: riverPrice(positions) > 0 ? 'Acheter' : 'Prendre',
    thing: enumerate(cards.map(cardName)),
    price: { GOLD: riverPrice(positions) },
  };
}

function aboutSale({ GOLD, ...goods }: Goods): Question {
  const lots = Math.floor(sum(Object.values(goods)) / LOT_SIZE);
  return { verb: 'Vendre', thing: describeGoods(goods), price: { POINTS: lots * LOT_POINTS } };
}

function asListed(offer: HeliopolisOffer): Question {
  const { title, detail, price } = describeOffer(offer);
  return { thing: title, price: price && goodsOf(price), remark: detail };
}

function questionOf(view: HeliopolisViewProps, offer: HeliopolisOffer): Question {
  switch (offer.kind) {
    case 'pass':
      return { verb: 'Passer,', thing: 'sans rien faire ici' };
    case 'advance': {
      const { steps, caseTypes, barrackOwner } = offer;
      const destination = destinationOf(caseTypes);
      return {
        verb: 'Avancer de',
        thing: `${plural(steps, 'case')}${destination && ` : ${destination}`}`,
        remark: barrackOwner === undefined ? undefined : aboutBarrack(view, barrackOwner),
      };
    }
    case 'playCard':
      return aboutCard('Jouer', offer.card);
    case 'construct':
      return aboutCard('Construire', offer.card);
    case 'pick':
      return { verb: 'Prendre gratuitement', thing: cardName(offer.card), card: offer.card };
    case 'sacrifice':
      return { verb: 'Sacrifier', thing: enumerate(offer.cards.map(cardName)) };
    case 'buyCards':
      return aboutPurchase(view.state, offer.positions);
    case 'sellLot':
    case 'sellAtStart':
      return aboutSale(offer.goods);
    case 'addBarrack': {
      const price = offer.price && goodsOf(offer.price);
      return { verb: 'Construire', thing: `une caserne en case ${offer.caseNumber}`, price };
    }
    case 'buyRuby':
      return {
        ...asListed(offer),
        ...(offer.price.count === 0 && { verb: 'Prendre', thing: 'un rubis' }),
      };
    case 'foreign':
      return offer.card === undefined ? asListed(offer) : aboutCard('Jouer', offer.card);
    case 'replay':
    case 'produce':
    case 'pray':
    case 'steal':
    case 'liftLimit':
    case 'takeGold':
    case 'takePoints':
    case 'takeFavour':
      return asListed(offer);
  }
}

function Price({ goods }: { goods: Goods }): ReactElement {
  if (listGoods(goods).length === 0)
    return (
      <>
        {' '}
        <b>gratuitement</b>
      </>
    );
  return (
    <>
      {' '}
      pour <b>{describeGoods(goods)}</b>
    </>
  );
}

/** The confirmation of any action: what it is, and what it costs. */
export function HeliopolisQuestion({ action, ...view }: Props): ReactElement {
  const offer = { ...readMove(view.state.state, action), action };
  const { verb, thing, price, remark, card } = questionOf(view, offer);
  const isSideways = useSideways();
  const { look } = describeOffer(offer);
  return (
    <>
      <p>
        {verb} <b>{thing}</b>
        {price && <Price goods={price} />}
        {'\u00A0'}?
      </p>
      {remark && <small>{remark}</small>}
      {warningsAbout(view, offer).map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {card === undefined ? (
        look && <Token {...look} size={56} />
      ) : (
        <HeliopolisCard id={card} width={isSideways ? 116 : 170} />
      )}
    </>
  );
}
