import { compiled } from '../../../language/compiled';

/** What the wide table and the motion say. */
export const messages = compiled({
  'prompt.card': 'Choisissez une carte ; le reste ira à {side}',
  'prompt.lastCard': 'Choisissez une carte ; l’autre sera défaussée',
  'prompt.leader': 'Recrutez un leader, ou cédez-le pour un étage ou des pièces',
  discards: 'Défausse : {count, plural, one {# carte} other {# cartes}}',

  'mark.chain': 'Chaînage',
  'mark.offered': 'Gratuit · {origin}',
  'mark.impossible': 'Impossible',
  'mark.tooDear': 'Trop cher',
  'mark.duplicate': 'Déjà bâti',
  'mark.picked': 'Votre choix',
  'mark.price': 'Coûtera {coins}',
  'hand.empty': 'Vous n’avez plus de carte en main.',

  'use.stage': 'Étage {number}',
  'use.discard': 'Défausser',
  'use.with': '{use} : {card}',
  'use.lacking': 'Il vous manque',
  'use.worth': '+{points} PV',
  'use.worthNow': 'Ce que cela ajoute à vos points, à cet instant',
  'use.stagePayment': 'Paiement de l’étage',
  'use.share': '{coins} à <bdi>{name}</bdi>',

  'supply.title': 'Ressources',
  'supply.own': 'Vous produisez',
  'supply.left': 'En vente à gauche',
  'supply.right': 'En vente à droite',
  'supply.none': 'rien',

  'city.chosen': 'a choisi',
  'city.open': 'Voir la cité de {name}',
  'city.cards': 'Voir les cartes',
  'city.empty': 'Rien n’est encore bâti.',
  'city.stages': 'Étages bâtis : {built} sur {count}',
  'city.count': '{type} : {count}',
  'city.inHand': '{count, plural, one {# leader} other {# leaders}} en main',
  'city.leadersInHand': 'Vos leaders en main',
  'city.buried': 'Au tombeau',

  'score.military': 'Conflits',
  'score.treasury': 'Trésor',
  'score.wonder': 'Merveille',
  'score.blue': 'Civil',
  'score.science': 'Science',
  'score.yellow': 'Commerce',
  'score.purple': 'Guildes',
  'score.leader': 'Leaders',
  'score.black': 'Cartes noires',
  'score.debt': 'Dettes',
  'score.note': 'Les pièces départagent.',

  'moment.age': 'Âge {age}',
  'moment.war': 'Conflits de l’âge {age}',
  'moment.peace': 'Forces égales : personne ne l’emporte.',
});
