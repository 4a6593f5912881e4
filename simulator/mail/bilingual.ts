import { compiled, type Translation } from '../../src/catalogue/language/compiled';
import type * as french from './messages/fr';

/** For an account whose language is not known. */
export const BILINGUAL = compiled<Translation<typeof french.messages>>({
  'subject.verify': '{studio} : confirmez votre e-mail / verify your email',
  'subject.reset': '{studio} : nouveau mot de passe / reset your password',
  'subject.email': '{studio} : confirmez votre nouvelle adresse / confirm your new address',
  'subject.emailAsked':
    '{studio} : changement d’adresse demandé / a change of address was requested',
  'subject.emailChanged': '{studio} : votre adresse a changé / your address has changed',
  greeting: 'Bonjour / Hello {username},',
  'request.verify':
    'Ouvrez ce lien dans les 48 heures pour confirmer votre adresse.\nOpen this link within 48 hours to verify your address.',
  'request.reset':
    'Ouvrez ce lien dans l’heure pour choisir un nouveau mot de passe.\nOpen this link within an hour to choose a new password.',
  'request.email':
    'Ouvrez ce lien dans les 48 heures pour que cette adresse devienne celle de votre compte.\nOpen this link within 48 hours to make this your account’s address.',
  'warning.emailAsked':
    'Quelqu’un a demandé, avec votre mot de passe, à changer l’adresse de votre compte. Si ce n’est pas vous, changez de mot de passe sans attendre : cela annule la demande.\nSomeone has asked, with your password, to change your account’s address. If it was not you, change your password at once: that cancels the request.',
  'warning.emailChanged':
    'Votre compte a une nouvelle adresse, et celle-ci ne recevra plus ses messages. Si ce n’est pas votre fait, prévenez la personne qui gère le site.\nYour account has a new address, and this one will get no more of its mail. If this was not your doing, tell whoever runs the site.',
  unasked:
    'Si vous n’avez rien demandé, ignorez ce message.\nIf you did not ask for this, ignore this message.',
});
