import { compiled } from '../../../src/catalogue/language/compiled';

export const messages = compiled({
  'subject.verify': '{studio} : confirmez votre e-mail',
  'subject.reset': '{studio} : nouveau mot de passe',
  greeting: 'Bonjour {username},',
  'request.verify': 'Ouvrez ce lien dans les 48 heures pour confirmer votre adresse.',
  'request.reset': 'Ouvrez ce lien dans l’heure pour choisir un nouveau mot de passe.',
  unasked: 'Si vous n’avez rien demandé, ignorez ce message.',
});
