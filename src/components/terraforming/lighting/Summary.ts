import { readMove } from '../../../catalogue/terraforming/moves';
import {
  cardName,
  cardNames,
  describePayment,
  tileName,
  titleOf,
} from '../../../catalogue/terraforming/words';
import type { Id } from '../../../protocol/action';
import { additionOf, describeExchange, exchangeIn } from '../ExchangePanel/exchanges';
import { endsTurnOnly } from '../MainPanel/turn';
import { describeLoss, victimName } from '../ReducePanel/losses';
import type { TerraformingQuestionProps } from '../TerraformingQuestion/TerraformingQuestion';
import { useText } from '../text';
import { offerLabel } from '../view';
import { useSummaries } from './text';

export function Summary({ state, action }: TerraformingQuestionProps): string {
  const [t, say] = [useText(), useSummaries()];
  const move = readMove(state.state, action);
  const name = (card: Id | undefined): string =>
    card === undefined ? t('thisCard') : cardName(t, card);
  const names = (cards: Id[]): string => t.and(cardNames(t, cards));

  switch (move.kind) {
    case 'pickCorporation':
      return say('pickCorporation', { card: name(move.card) });
    case 'draft':
      return say('draft', { card: name(move.card) });
    case 'activate':
      return say('activate', { card: name(move.card) });
    case 'copyProduction':
      return say('copyProduction', { card: name(move.card) });
    case 'play':
    case 'pickPrelude':
      return say('play', { card: name(move.card) });
    case 'discard':
    case 'discardSeen':
      return say('discard', { card: name(move.card) });
    case 'keepPreludes':
    case 'keepSeen':
      return say('keep', { cards: names(move.cards) });
    case 'buyCards':
      return move.cards.length > 0 ? say('buy', { cards: names(move.cards) }) : say('buyNothing');
    case 'buySeen':
      return say('buy', { cards: name(move.card) });
    case 'sell':
      return say('sell', { cards: names(move.cards) });
    case 'project':
      return say('project', { title: titleOf(t, move.project) });
    case 'milestone':
      return say('milestone', { title: titleOf(t, move.milestone) });
    case 'award':
    case 'freeAward':
      return say('award', { title: titleOf(t, move.award) });
    case 'pass':
      return say(endsTurnOnly(state) ? 'endTurn' : 'pass');
    case 'pay':
      return say('pay', { price: describePayment(t, move.payment) });
    case 'placeTile':
      return say('placeTile', { tile: tileName(t, move.tile), cell: move.cell });
    case 'claimLand':
      return say('claimLand', { cell: move.cell });
    case 'add':
      return say('add', additionOf(t, move));
    case 'exchange':
      return say('exchange', { deal: describeExchange(t, exchangeIn(state.state), move.count) });
    case 'govern':
      return say('govern', { scale: t(`scale.${move.parameter}`) });
    case 'payFloater':
    case 'take':
    case 'reduceCard':
      return say('remove', { amount: describeLoss(t, move.loss), card: name(move.card) });
    case 'reduce':
      return say('reduce', {
        amount: describeLoss(t, move.loss),
        name: victimName(state, move.victim) ?? t('victim.anyone'),
      });
    case 'branch':
    case 'repeat':
    case 'other':
      return say('choose', { label: offerLabel(t, action) });
    case 'heat':
      return say('heat');
    case 'plant':
      return say('plant');
    case 'cancelPayment':
      return say('cancelPayment');
    case 'discardNothing':
      return say('discardNothing');
    case 'spare':
      return say('spare');
  }
}
