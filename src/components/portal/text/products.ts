import { defineText } from './language';

type Feature = readonly [title: string, sentence: string];
const features = (...list: [Feature, Feature, Feature]): Feature[] => list;

export const PRODUCT_TEXT = defineText({
  onMobile: ['For phones and tablets', 'Sur téléphone et tablette'],
  onDesktop: ['For Mac and Windows', 'Sur Mac et Windows'],
  comingSoon: ['coming soon', 'bientôt disponible'],
  launcherFor: [
    (system: string) => `Launcher for ${system}`,
    (system: string) => `Launcher pour ${system}`,
  ],
  pictures: ['Pictures', 'Images'],
  picturesSoon: ['Pictures are coming soon.', 'Les images arrivent bientôt.'],
  close: ['Close', 'Fermer'],
  killingZeus: [
    features(
      ['Build your deck', 'Choose the cards that you will fight with.'],
      ['Fight with tactics', 'Every turn is a problem to solve, among the Greek myths.'],
      ['Fall, and start again', 'It is a rogue-like: each run is a new attempt.'],
    ),
    features(
      ['Composez votre deck', 'Choisissez les cartes avec lesquelles vous combattrez.'],
      ['Jouez tactique', 'Chaque tour est un problème à résoudre, parmi les mythes grecs.'],
      ['Tombez, recommencez', 'C’est un rogue-like : chaque partie est une nouvelle tentative.'],
    ),
  ],
  ultraMyth: [
    features(
      ['Real time', 'No turns: decide fast, and see it happen.'],
      ['Online matches', 'Meet other players from your computer.'],
      ['ELO ranking', 'Each ranked match moves your rating.'],
    ),
    features(
      ['Temps réel', 'Pas de tours : décidez vite, et voyez le résultat.'],
      ['Matchs en ligne', 'Affrontez d’autres joueurs depuis votre ordinateur.'],
      ['Classement ELO', 'Chaque match classé fait bouger votre cote.'],
    ),
  ],
});
