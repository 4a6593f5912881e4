import { enumerate } from '../../../catalogue/french';
import { unhandled } from '../../../catalogue/moves';
import { cardName, findCard } from '../../../catalogue/terraforming/cards';
import { capitalised, describeEffects } from '../../../catalogue/terraforming/describe';
import { titleOf } from '../../../catalogue/terraforming/figures';
import {
  labelOf,
  type TerraformingMove,
  type TerraformingOffer,
} from '../../../catalogue/terraforming/moves';
import { describePayment, quantity, tileName } from '../../../catalogue/terraforming/words';
import type { Id } from '../../../protocol/action';
import type { Payment, TerraformingState } from '../../../protocol/terraforming';
import { describeAddition, describeExchange, exchangeIn } from '../ExchangePanel/exchanges';
import { endsTurnOnly } from '../MainPanel/turn';
import { describeLoss, victimName } from '../ReducePanel/losses';

/** A question, cut so that every second part is emphasised. */
type Parts = string[];

const priced = (cost: number | undefined, unit = 'money', remark = ''): Parts =>
  cost === undefined ? [` ?${remark}`] : [' pour ', quantity(cost, unit), ` ?${remark}`];
const names = (ids: Id[]): string => enumerate(ids.map(cardName));

function activationQuestion(id: Id): Parts {
  const card = findCard(id);
  const effects = card?.action ? `${capitalised(describeEffects(card.action, card.holds))}.` : '';
  return ['Activer ', cardName(id), ` ? ${effects}`];
}

function passQuestion(state: TerraformingState): Parts {
  if (endsTurnOnly(state))
    return ['', 'Finir votre tour', ' ? Vous pourrez rejouer dans cette génération.'];
  return [
    '',
    'Passer',
    state.board?.stage === 'actions' ? ' jusqu’à la fin de la génération ?' : ' ?',
  ];
}

function paymentQuestion({ board }: TerraformingState, payment: Payment): Parts {
  const { cardId, label } = board?.prompt ?? {};
  if (cardId && !label)
    return ['Jouer ', cardName(cardId), ' pour ', describePayment(payment), ' ?'];
  return [label ? `${label} : payer ` : 'Payer ', describePayment(payment), ' ?'];
}

function purchaseQuestion({ cards, costEach }: TerraformingMove<'buyCards'>): Parts {
  if (cards.length === 0) return ['Vous êtes sûr de ne garder aucune carte ?'];
  const question = `Vous êtes sûr de garder ${cards.length} carte(s) ? `;
  return costEach === undefined
    ? [question]
    : [question, `${cards.length * costEach} M€`, ` pour ${names(cards)}.`];
}

export function questionFor(state: TerraformingState, offer: TerraformingOffer): Parts {
  // Another server may name a card that the catalogue lacks.
  const name = (card: Id | undefined): string =>
    offer.action.cardName ?? (card === undefined ? 'cette carte' : cardName(card));
  switch (offer.kind) {
    case 'pickCorporation':
      return ['Diriger ', findCard(offer.card)?.name ?? String(offer.card), ' ?'];
    case 'keepPreludes':
    case 'keepSeen':
      return ['Garder ', names(offer.cards), ' ?'];
    case 'draft':
      return ['Drafter ', name(offer.card), ' ?'];
    case 'buyCards':
      return purchaseQuestion(offer);
    case 'play':
      return ['Jouer ', name(offer.card), ...priced(offer.cost)];
    case 'activate':
      return activationQuestion(offer.card);
    case 'heat':
      return ['Monter la ', 'température', ...priced(offer.cost, 'heat')];
    case 'plant':
      return ['Planter une ', 'forêt', ...priced(offer.cost, 'plant')];
    case 'project':
      return ['Lancer le projet ', titleOf(offer.project), ...priced(offer.cost)];
    case 'milestone':
      return ['Prendre l’objectif ', titleOf(offer.milestone), ...priced(offer.cost)];
    case 'award':
      return [
        'Ouvrir la récompense ',
        titleOf(offer.award),
        ...priced(offer.cost, 'money', ' Elle reviendra au meilleur en fin de partie.'),
      ];
    case 'sell':
      return ['Vendre ', names(offer.cards), ...priced(offer.cards.length)];
    case 'pass':
      return passQuestion(state);
    case 'pay':
      return paymentQuestion(state, offer.payment);
    case 'cancelPayment':
      return ['', 'Annuler', ' ce paiement ? Rien ne sera dépensé.'];
    case 'placeTile':
      return ['Placer ', tileName(offer.tile), ' en ', offer.cell, ' ?'];
    case 'claimLand':
      return ['Réserver la case ', offer.cell, ' ?'];
    case 'pickPrelude':
      return ['Jouer le prélude ', name(offer.card), ' ?'];
    case 'buySeen':
      return ['Acheter ', name(offer.card), ...priced(offer.cost)];
    case 'discardSeen':
    case 'discard':
      return ['Défausser ', name(offer.card), ' ?'];
    case 'discardNothing':
      return ['Ne défausser ', 'aucune carte', ' ?'];
    case 'copyProduction':
      return ['Copier la production de la carte ', name(offer.card), ' ?'];
    case 'add':
      return ['Ajouter ', describeAddition(offer), ' ?'];
    case 'exchange':
      return ['Échanger ', describeExchange(exchangeIn(state.state), offer.count), ' ?'];
    case 'branch':
    case 'freeAward':
    case 'repeat':
      return ['Choisir « ', labelOf(offer.action), ' » ?'];
    case 'payFloater':
      return ['Retirer ', describeLoss(offer.loss), ' de ', name(offer.card), ' ?'];
    case 'take': {
      const owner = victimName(state, offer.victim);
      const ending = owner ? `, chez ${owner} ?` : ' ?';
      return ['Retirer ', describeLoss(offer.loss), ' de ', name(offer.card), ending];
    }
    case 'reduce':
    case 'reduceCard':
      return [
        'Retirer ',
        describeLoss(offer.loss),
        ' à ',
        victimName(state, offer.victim) ?? 'un joueur',
        ' ?',
      ];
    case 'spare':
      return ['Ne viser ', 'personne', ' ?'];
    case 'other':
      return ['', labelOf(offer.action), ' ?'];
    default:
      return unhandled(offer);
  }
}
