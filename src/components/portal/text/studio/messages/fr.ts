import { compiled } from '../../../../../catalogue/language/compiled';

export const messages = compiled({
  eyebrow: 'Studio de jeux indépendant',
  headline: 'Des mythes à défier,\ndes tables à partager.',
  intro:
    'Nous créons des jeux de stratégie et réunissons vos amis autour du plateau : la table sur la télé, votre main sur le téléphone.',
  joinATable: 'Rejoindre une table',
  learn: 'Apprenez un jeu de plateau en dix minutes, sans compte',
  ourGames: 'Nos jeux',
  discover: 'Découvrir',

  notVerified: 'Votre e-mail n’est pas encore vérifié',
  resend: 'Renvoyer',

  'pitch.killingZeus': 'Deck-building tactique et rogue-like sur l’Olympe.',
  'pitch.ultraMyth': 'Stratégie en temps réel, matchs classés ELO.',

  // The three cards that decorate the home page.
  'sphinx.title': 'Sphinx',
  'sphinx.type': 'Bâtiment',
  'sphinx.text': 'À chaque Temple.',

  'aqueduct.title': 'Aqueduc',
  'aqueduct.type': 'Bâtiment civil',
  'aqueduct.effect': '+5 points',
  'aqueduct.text': 'Gratuit si vous possédez les Bains.',

  'dome.title': 'Cité sous dôme',
  'dome.type': 'Projet',
  'dome.requirement': 'O₂ max. 7 %',
  'dome.text': 'Placez une cité et ajustez votre production.',
});
