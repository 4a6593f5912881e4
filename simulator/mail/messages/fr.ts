import { compiled } from '../../../src/catalogue/language/compiled';

export const messages = compiled({
  'subject.verify': '{studio} : confirmez votre e-mail',
  'subject.reset': '{studio} : nouveau mot de passe',
  'subject.email': '{studio} : confirmez votre nouvelle adresse',
  'subject.emailAsked': '{studio} : changement d’adresse demandé',
  'subject.emailChanged': '{studio} : votre adresse a changé',
  greeting: 'Bonjour {username},',
  'request.verify': 'Ouvrez ce lien dans les 48 heures pour confirmer votre adresse.',
  'request.reset': 'Ouvrez ce lien dans l’heure pour choisir un nouveau mot de passe.',
  'request.email':
    'Ouvrez ce lien dans les 48 heures pour que cette adresse devienne celle de votre compte.',
  'warning.emailAsked':
    'Quelqu’un a demandé, avec votre mot de passe, à changer l’adresse de votre compte. Si ce n’est pas vous, changez de mot de passe sans attendre : cela annule la demande.',
  'warning.emailChanged':
    'Votre compte a une nouvelle adresse, et celle-ci ne recevra plus ses messages. Si ce n’est pas votre fait, prévenez la personne qui gère le site.',
  unasked: 'Si vous n’avez rien demandé, ignorez ce message.',
});
