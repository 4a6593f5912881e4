import { compiled } from '../../language/compiled';

/** What every guided game says. */
export const messages = compiled({
  pageTitle: 'Apprendre {title}',
  eyebrow: 'Première partie guidée',
  how: 'Cinq à dix minutes contre deux bots, sous le nom de Novice. Une flèche blanche montre où appuyer, et vous pouvez partir à tout moment.',
  start: 'Commencer',
  leave: 'Quitter',
  rules: 'Lire les règles',
  coach: 'Votre guide',
  progress: 'Étape {step} sur {count}',
  previous: 'Étape précédente',
  next: 'Suite',
  later: 'Plus tard',
  astray: 'Ce coup est permis, mais cette partie en suit un autre. Rien n’a été joué.',
  early: 'Rien à jouer pour l’instant\u00a0: appuyez sur Suite.',
  done: 'Vous savez jouer\u00a0!',
  'done.help': 'Pendant une partie, le bouton «\u00a0?\u00a0» ouvre la règle du moment.',
  playBots: 'Jouer contre des bots',
  signUp: 'Créer un compte pour jouer',
  tables: 'Voir les tables',
  again: 'Recommencer',
});
