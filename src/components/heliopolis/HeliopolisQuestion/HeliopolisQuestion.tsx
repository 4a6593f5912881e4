import type { ReactElement } from 'react';
import { enumerate, plural } from '../../../catalogue/french';
import { cardName, findCard } from '../../../catalogue/heliopolis/cards';
import {
  BARRACK_GOLD,
  LOT_POINTS,
  LOT_SIZE,
  riverPrice,
} from '../../../catalogue/heliopolis/figures';
import { describeGoods } from '../../../catalogue/heliopolis/goods';
import { sum } from '../../../catalogue/lists';
import { type Id, kindOf } from '../../../protocol/action';
import {
  cardOf,
  type HeliopolisAction,
  type HeliopolisState,
  idsOf,
} from '../../../protocol/heliopolis';
import type { QuestionProps } from '../../frame/game';
import { nameOf } from '../../frame/players';
import { Token } from '../../ui/Token/Token';
import { describeAction, destinationOf } from '../describeAction';
import { HeliopolisCard } from '../HeliopolisCard/HeliopolisCard';
import { isPass } from '../view';

type Props = QuestionProps<HeliopolisState, HeliopolisAction>;

interface Question {
  verb?: string;
  thing: string;
  price?: string;
  remark?: string;
  /** Drawn under the question. */
  card?: Id;
}

function aboutMove({ state, action }: Props, nbCases: number): Question {
  const destination = destinationOf(action);
  const owner = action.barracksUserId;
  return {
    verb: 'Avancer de',
    thing: `${plural(nbCases, 'case')}${destination && ` : ${destination}`}`,
    remark:
      owner || owner === 0
        ? `La caserne de ${nameOf(state, owner)} lui rapportera ${BARRACK_GOLD} or.`
        : undefined,
  };
}

function aboutCard({ state, action }: Props, card: Id): Question {
  const thing = cardName(card);
  if (state.state === 'PICK_FROM_RIVER') return { verb: 'Prendre gratuitement', thing, card };
  const cost = findCard(card)?.cost;
  const verb = kindOf(action) === 'ActionPlayBuildingCard' ? 'Construire' : 'Jouer';
  return { verb, thing, price: cost && describeGoods(cost), card };
}

function aboutSale({ GOLD, ...goods }: Record<string, number>): Question {
  const lots = Math.floor(sum(Object.values(goods)) / LOT_SIZE);
  return { verb: 'Vendre', thing: describeGoods(goods), price: plural(lots * LOT_POINTS, 'point') };
}

function questionOf(props: Props): Question {
  const { state, action } = props;
  const { nbCases, cardIds, cardsIndex, resourcesToSell, caseNumber, nbResources } = action;
  const card = cardOf(action);
  if (isPass(action)) return { verb: 'Passer,', thing: 'sans rien faire ici' };
  if (nbCases !== undefined) return aboutMove(props, nbCases);
  if (card !== undefined) return aboutCard(props, card);
  if (cardIds) return { verb: 'Sacrifier', thing: enumerate(cardIds.map(cardName)) };
  if (cardsIndex) {
    const cards = idsOf(state.river).filter((_id, position) => cardsIndex.includes(position));
    return {
      verb: 'Acheter',
      thing: enumerate(cards.map(cardName)),
      price: `${riverPrice(cardsIndex)} or`,
    };
  }
  if (resourcesToSell) return aboutSale(resourcesToSell);
  if (kindOf(action) === 'ActionAddBarrack') {
    const price = nbResources === undefined ? undefined : `${nbResources} bois`;
    return { verb: 'Construire', thing: `une caserne en case ${caseNumber}`, price };
  }
  const { title, price } = describeAction(action);
  return { thing: title, price: price && describeGoods({ [price.good]: price.count }) };
}

/** The confirmation of any action: what it is, and what it costs. */
export function HeliopolisQuestion(props: Props): ReactElement {
  const { verb, thing, price, remark, card } = questionOf(props);
  const { look } = describeAction(props.action);
  return (
    <>
      <p>
        {verb} <b>{thing}</b>
        {price && (
          <>
            {' '}
            pour <b>{price}</b>
          </>
        )}
        {'\u00A0'}?
      </p>
      {remark && <small>{remark}</small>}
      {card === undefined ? (
        look && <Token {...look} size={56} />
      ) : (
        <HeliopolisCard id={card} width={170} />
      )}
    </>
  );
}
