import { defineText } from './language';

export const STUDIO_TEXT = defineText({
  eyebrow: ['Independent games studio', 'Studio de jeux indépendant'],
  headline: ['Myths to defy,\ntables to share.', 'Des mythes à défier,\ndes tables à partager.'],
  intro: [
    'We make strategy games, and bring your friends round the board: the table on the television, your hand on your phone.',
    'Nous créons des jeux de stratégie et réunissons vos amis autour du plateau : la table sur la télé, votre main sur le téléphone.',
  ],
  joinATable: ['Join a table', 'Rejoindre une table'],
  ourGames: ['Our games', 'Nos jeux'],
  discover: ['Discover', 'Découvrir'],
  killingZeus: [
    'A tactical deck-building rogue-like on Olympus.',
    'Deck-building tactique et rogue-like sur l’Olympe.',
  ],
  ultraMyth: [
    'Fast real-time strategy, with ELO-ranked matches.',
    'Stratégie en temps réel, matchs classés ELO.',
  ],
  notVerified: ['Your email is still not verified', 'Votre e-mail n’est pas encore vérifié'],
  resend: ['Resend', 'Renvoyer'],
});
