import { compiled } from '../../../language/compiled';

export const messages = compiled({
  'name.map': 'Plateau',
  'name.map.tharsis': 'Tharsis',
  'about.map.tharsis': 'Le plateau classique, avec ses volcans et Noctis.',
  'name.map.hellas': 'Hellas',
  'about.map.hellas': 'Une mer intérieure et le pôle Sud. Autres objectifs et récompenses.',
  'name.map.elysium': 'Elysium',
  'about.map.elysium': 'Un océan au nord, un désert au sud. Autres objectifs et récompenses.',
  'name.corporateEra': 'Ère des corporations',
  'about.corporateEra': 'Plus de cartes ; les productions partent de 0, et non de 1.',
  'name.prelude': 'Préludes',
  'about.prelude': 'Deux cartes de départ, pour une partie plus vive.',
  'name.venus': 'Vénus',
  'about.venus': 'Une piste de plus, avec ses cartes.',
  'name.draft': 'Draft',
  'about.draft': 'Les cartes passent de main en main avant l’achat.',
  'name.worldGovernment': 'Gouvernement mondial',
  'about.worldGovernment': 'Un paramètre monte à chaque génération.',
  'name.beginner': 'Corporation débutante',
  'about.beginner': 'Au choix : 42 M€ et 10 cartes gratuites.',
});
