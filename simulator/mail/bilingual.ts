import { compiled, type Translation } from '../../src/catalogue/language/compiled';
import type * as french from './messages/fr';

/** For an account whose language is not known. */
export const BILINGUAL = compiled<Translation<typeof french.messages>>({
  'subject.verify': '{studio} : confirmez votre e-mail / verify your email',
  'subject.reset': '{studio} : nouveau mot de passe / reset your password',
  greeting: 'Bonjour / Hello {username},',
  'request.verify':
    'Ouvrez ce lien dans les 48 heures pour confirmer votre adresse.\nOpen this link within 48 hours to verify your address.',
  'request.reset':
    'Ouvrez ce lien dans l’heure pour choisir un nouveau mot de passe.\nOpen this link within an hour to choose a new password.',
  unasked:
    'Si vous n’avez rien demandé, ignorez ce message.\nIf you did not ask for this, ignore this message.',
});
