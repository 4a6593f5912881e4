import { compiled } from '../../../../../catalogue/language/compiled';

export const messages = compiled({
  onMobile: 'Sur téléphone et tablette',
  onDesktop: 'Sur Mac et Windows',
  comingSoon: '{outlet} · bientôt disponible',
  launcherFor: 'Launcher pour {system}',
  pictures: 'Images',
  picturesSoon: 'Les images arrivent bientôt.',

  'feature.deck.title': 'Composez votre deck',
  'feature.deck.text': 'Choisissez les cartes avec lesquelles vous combattrez.',
  'feature.tactics.title': 'Jouez tactique',
  'feature.tactics.text': 'Chaque tour est un problème à résoudre, parmi les mythes grecs.',
  'feature.runs.title': 'Tombez, recommencez',
  'feature.runs.text': 'C’est un rogue-like : chaque partie est une nouvelle tentative.',
  'feature.realTime.title': 'Temps réel',
  'feature.realTime.text': 'Pas de tours : décidez vite, et voyez le résultat.',
  'feature.online.title': 'Matchs en ligne',
  'feature.online.text': 'Affrontez d’autres joueurs depuis votre ordinateur.',
  'feature.ranking.title': 'Classement ELO',
  'feature.ranking.text': 'Chaque match classé fait bouger votre cote.',
});
