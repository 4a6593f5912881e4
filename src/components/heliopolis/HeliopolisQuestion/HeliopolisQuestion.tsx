import type { ReactElement } from 'react';
import { findCard } from '../../../catalogue/heliopolis/cards';
import {
  BARRACK_GOLD,
  LOT_POINTS,
  LOT_SIZE,
  riverPrice,
} from '../../../catalogue/heliopolis/figures';
import { type Goods, listGoods } from '../../../catalogue/heliopolis/goods';
import { goodsOf, type HeliopolisOffer, readMove } from '../../../catalogue/heliopolis/moves';
import { cardName, cardNames, describeGoods } from '../../../catalogue/heliopolis/words';
import { sum } from '../../../catalogue/lists';
import type { Id } from '../../../protocol/action';
import { type HeliopolisAction, type HeliopolisState, idsOf } from '../../../protocol/heliopolis';
import type { QuestionProps } from '../../frame/game';
import { useOfferReader } from '../../frame/offers';
import { nameOf } from '../../frame/players';
import { Notice } from '../../ui/Notice/Notice';
import { Token } from '../../ui/Token/Token';
import { useSideways } from '../../ui/useSideways';
import { describeOffer, destinationOf, type OfferDescription } from '../describeOffer';
import { HeliopolisCard } from '../HeliopolisCard/HeliopolisCard';
import { type Text, useText } from '../text';
import type { HeliopolisViewProps } from '../view';
import styles from './HeliopolisQuestion.module.scss';
import { warningsAbout } from './warnings';

type Props = QuestionProps<HeliopolisState, HeliopolisAction>;

interface Question {
  sentence: ReactElement;
  remark?: string;
  /** Drawn under the question. */
  card?: Id;
}

/** `goods` is left out where price is no concern; with nothing in it, the thing is free. */
function priced(t: Text, goods?: Goods): { cost: 'paid' | 'free' | 'none'; price: string } {
  if (!goods) return { cost: 'none', price: '' };
  return { cost: listGoods(goods).length > 0 ? 'paid' : 'free', price: describeGoods(t, goods) };
}

function aboutBarrack(t: Text, { state, userId }: HeliopolisViewProps, owner: Id): string {
  return String(owner) === userId
    ? t('question.ownBarrack', { gold: BARRACK_GOLD })
    : t('question.otherBarrack', { gold: BARRACK_GOLD, player: nameOf(state, owner) });
}

function aboutCard(t: Text, key: 'question.play' | 'question.construct', card: Id): Question {
  return {
    sentence: t.rich(key, { card: cardName(t, card), ...priced(t, findCard(card)?.cost) }),
    card,
  };
}

function aboutPurchase(t: Text, { river }: HeliopolisState, positions: number[]): Question {
  const cards = cardNames(
    t,
    idsOf(river).filter((_id, position) => positions.includes(position)),
  );
  const count = riverPrice(positions);
  return {
    sentence:
      count > 0
        ? t.rich('question.buy', { cards, price: t('amount.GOLD', { count }) })
        : t.rich('question.take', { cards }),
  };
}

function aboutSale(t: Text, { GOLD, ...goods }: Goods): Question {
  const lots = Math.floor(sum(Object.values(goods)) / LOT_SIZE);
  const price = priced(t, { POINTS: lots * LOT_POINTS });
  return { sentence: t.rich('question.sell', { goods: describeGoods(t, goods), ...price }) };
}

function asListed(t: Text, { title, detail, price }: OfferDescription): Question {
  return {
    sentence: t.rich('question.listed', { title, ...priced(t, price && goodsOf(price)) }),
    remark: detail,
  };
}

function questionOf(
  t: Text,
  view: HeliopolisViewProps,
  offer: HeliopolisOffer,
  listed: OfferDescription,
): Question {
  switch (offer.kind) {
    case 'pass':
      return { sentence: t.rich('question.pass') };
    case 'advance': {
      const { steps, caseTypes, barrackOwner } = offer;
      const squares = t('squares', { count: steps });
      const destination = destinationOf(t, caseTypes);
      return {
        sentence: destination
          ? t.rich('question.advanceTo', { squares, destination })
          : t.rich('question.advance', { squares }),
        remark: barrackOwner === undefined ? undefined : aboutBarrack(t, view, barrackOwner),
      };
    }
    case 'playCard':
      return aboutCard(t, 'question.play', offer.card);
    case 'construct':
      return aboutCard(t, 'question.construct', offer.card);
    case 'pick':
      return {
        sentence: t.rich('question.pick', { card: cardName(t, offer.card) }),
        card: offer.card,
      };
    case 'sacrifice':
      return { sentence: t.rich('question.sacrifice', { cards: cardNames(t, offer.cards) }) };
    case 'buyCards':
      return aboutPurchase(t, view.state, offer.positions);
    case 'sellLot':
    case 'sellAtStart':
      return aboutSale(t, offer.goods);
    case 'addBarrack': {
      const price = priced(t, offer.price && goodsOf(offer.price));
      return { sentence: t.rich('question.barrack', { number: offer.caseNumber, ...price }) };
    }
    case 'buyRuby':
      return offer.price.count === 0
        ? { sentence: t.rich('question.takeRuby'), remark: listed.detail }
        : asListed(t, listed);
    case 'foreign':
      return offer.card === undefined
        ? asListed(t, listed)
        : aboutCard(t, 'question.play', offer.card);
    case 'replay':
    case 'produce':
    case 'pray':
    case 'steal':
    case 'liftLimit':
    case 'takeGold':
    case 'takePoints':
    case 'takeFavour':
      return asListed(t, listed);
  }
}

/** The confirmation of any action: what it is, and what it costs. */
export function HeliopolisQuestion({ action, ...view }: Props): ReactElement {
  const t = useText();
  const { textOf } = useOfferReader(t, view.state);
  const offer = { ...readMove(view.state.state, action), action };
  const listed = describeOffer(t, offer, textOf(action, 'name'), view.state.board);
  const { sentence, remark, card } = questionOf(t, view, offer, listed);
  const isSideways = useSideways();
  return (
    <>
      <p>{sentence}</p>
      {remark && <small>{remark}</small>}
      {warningsAbout(t, view, offer).map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <span className={styles.picture}>
        {card === undefined ? (
          listed.look && <Token {...listed.look} size={56} />
        ) : (
          <HeliopolisCard id={card} width={isSideways ? 116 : 170} />
        )}
      </span>
    </>
  );
}
