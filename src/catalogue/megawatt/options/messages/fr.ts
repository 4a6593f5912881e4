import { compiled } from '../../../language/compiled';

export const messages = compiled({
  'name.length': 'Partie',
  'name.length.full': 'Complète',
  'about.length.full': 'Les trois âges, jusqu’à 17 villes, ou 21 à deux.',
  'name.length.beginner': 'Découverte',
  'about.length.beginner': 'L’âge I seul, jusqu’à 7 villes.',
  'name.money': 'Argent',
  'name.money.open': 'Visible',
  'about.money.open': 'Chacun voit la fortune des autres.',
  'name.money.hidden': 'Caché',
  'about.money.hidden': 'Vous ne voyez que le vôtre. Les paiements restent publics.',
});
