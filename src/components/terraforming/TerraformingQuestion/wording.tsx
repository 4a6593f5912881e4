import type { ReactElement } from 'react';
import { unhandled } from '../../../catalogue/moves';
import { findCard } from '../../../catalogue/terraforming/cards';
import { describeEffects } from '../../../catalogue/terraforming/describe';
import {
  type TerraformingMove,
  type TerraformingOffer,
} from '../../../catalogue/terraforming/moves';
import {
  capitalised,
  cardName,
  cardNames,
  describePayment,
  quantity,
  tileName,
  titleOf,
  unbroken,
} from '../../../catalogue/terraforming/words';
import type { Id } from '../../../protocol/action';
import type { TerraformingState } from '../../../protocol/terraforming';
import { additionOf, describeExchange, exchangeIn } from '../ExchangePanel/exchanges';
import { endsTurnOnly } from '../MainPanel/turn';
import { describeLoss, victimName } from '../ReducePanel/losses';
import { type Text } from '../text';
import { billLabel, describePrice, offerLabel } from '../view';

/** `t.rich`, in whose arguments no line breaks between a number and its unit. */
function asking(t: Text): Text['rich'] {
  const rich = t.rich as (key: string, args: object) => ReactElement;
  return (key: string, args: object = {}) =>
    rich(
      key,
      Object.fromEntries(
        Object.entries(args).map(([name, value]) => [
          name,
          typeof value === 'string' ? unbroken(value) : value,
        ]),
      ),
    );
}

function actionText(t: Text, id: Id): string {
  const card = findCard(id);
  return card?.action ? `${capitalised(describeEffects(t, card.action, card.holds))}.` : '';
}

function paymentQuestion(t: Text, state: TerraformingState, price: string): ReactElement {
  const ask = asking(t);
  const label = billLabel(t, state);
  const card = state.board?.prompt?.cardId;
  if (label) return ask('ask.payFor', { label, price });
  return card ? ask('ask.play', { card: cardName(t, card), price }) : ask('ask.pay', { price });
}

function purchaseQuestion(
  t: Text,
  { cards, costEach }: TerraformingMove<'buyCards'>,
): ReactElement {
  const ask = asking(t);
  if (cards.length === 0) return ask('ask.buyNothing');
  return (
    <>
      {ask('ask.buyCards', { count: cards.length })}{' '}
      {costEach !== undefined &&
        ask('ask.buyTotal', {
          amount: quantity(t, cards.length * costEach, 'money'),
          cards: t.and(cardNames(t, cards)),
        })}
    </>
  );
}

export function questionFor(
  t: Text,
  state: TerraformingState,
  offer: TerraformingOffer,
): ReactElement {
  const ask = asking(t);
  // Another server may name a card that the catalogue lacks.
  const name = (card: Id | undefined): string =>
    offer.action.cardName ?? (card === undefined ? t('thisCard') : cardName(t, card));
  const names = (ids: Id[]): string => t.and(cardNames(t, ids));
  const priced = (cost: number | undefined, unit = 'money'): string =>
    cost === undefined ? 'none' : quantity(t, cost, unit);
  switch (offer.kind) {
    case 'pickCorporation':
      return ask('ask.lead', { card: t.find(`card.${offer.card}`) ?? offer.card });
    case 'keepPreludes':
    case 'keepSeen':
      return ask('ask.keep', { cards: names(offer.cards) });
    case 'draft':
      return ask('ask.draft', { card: name(offer.card) });
    case 'buyCards':
      return purchaseQuestion(t, offer);
    case 'play':
      return ask('ask.play', { card: name(offer.card), price: priced(offer.cost) });
    case 'activate':
      return ask('ask.activate', {
        card: cardName(t, offer.card),
        effects: actionText(t, offer.card),
      });
    case 'heat':
      return ask('ask.heat', { price: priced(offer.cost, 'heat') });
    case 'plant':
      return ask('ask.plant', { price: priced(offer.cost, 'plant') });
    case 'project':
      return ask('ask.project', { title: titleOf(t, offer.project), price: priced(offer.cost) });
    case 'milestone':
      return ask('ask.milestone', {
        title: titleOf(t, offer.milestone),
        price: priced(offer.cost),
      });
    case 'award':
      return ask('ask.award', { title: titleOf(t, offer.award), price: priced(offer.cost) });
    case 'sell':
      return ask('ask.sell', { cards: names(offer.cards), price: priced(offer.cards.length) });
    case 'pass':
      if (endsTurnOnly(state)) return ask('ask.endTurn');
      return ask(state.board?.stage === 'actions' ? 'ask.passGeneration' : 'ask.pass');
    case 'pay':
      return paymentQuestion(t, state, describePayment(t, offer.payment));
    case 'cancelPayment':
      return ask('ask.cancel');
    case 'placeTile': {
      const price = describePrice(t, state.board, offer.cell);
      return (
        <>
          {ask('ask.place', { tile: tileName(t, offer.tile), cell: offer.cell })}
          {price && ` ${unbroken(price)}.`}
        </>
      );
    }
    case 'govern':
      return ask('ask.govern', { scale: t(`scale.${offer.parameter}`) });
    case 'claimLand':
      return ask('ask.claim', { cell: offer.cell });
    case 'pickPrelude':
      return ask('ask.prelude', { card: name(offer.card) });
    case 'buySeen':
      return ask('ask.buy', { card: name(offer.card), price: priced(offer.cost) });
    case 'discardSeen':
    case 'discard':
      return ask('ask.discard', { card: name(offer.card) });
    case 'discardNothing':
      return ask('ask.discardNothing');
    case 'copyProduction':
      return ask('ask.copy', { card: name(offer.card) });
    case 'add':
      return ask('ask.add', additionOf(t, offer));
    case 'exchange':
      return ask('ask.exchange', {
        deal: describeExchange(t, exchangeIn(state.state), offer.count),
      });
    case 'branch':
    case 'freeAward':
    case 'repeat':
      return ask('ask.choose', { label: offerLabel(t, offer.action) });
    case 'payFloater':
    case 'take': {
      const loss = { amount: describeLoss(t, offer.loss), card: name(offer.card) };
      const owner = offer.kind === 'take' && victimName(state, offer.victim);
      return owner ? ask('ask.take', { ...loss, name: owner }) : ask('ask.remove', loss);
    }
    case 'reduce':
    case 'reduceCard':
      return ask('ask.reduce', {
        amount: describeLoss(t, offer.loss),
        name: victimName(state, offer.victim) ?? t('victim.anyone'),
      });
    case 'spare':
      return ask('ask.spare');
    case 'other':
      return ask('ask.other', { label: offerLabel(t, offer.action) });
    default:
      return unhandled(offer);
  }
}
