import { compiled } from '../../../src/catalogue/language/compiled';

export const messages = compiled({
  'title.turn': '{game} : à vous de jouer',
  'title.hurry': '{game} : votre temps s’épuise',
  'title.full': '{game} : votre table est complète',
  'title.over': '{game} : la partie est terminée',
  'lead.turn': 'C’est votre tour dans votre partie de {game}.',
  'lead.hurry': 'Votre partie de {game} vous attend toujours.',
  'lead.full': 'Toutes les places de votre table de {game} sont prises : vous pouvez la lancer.',
  'lead.over': 'Votre partie de {game} est terminée. Les résultats vous attendent.',
  company: 'Avec {players}.',
  bots: '{count, plural, one {un bot} other {# bots}}',
  'left.days': 'Il vous reste {count, plural, one {# jour} other {# jours}}.',
  'left.hours': 'Il vous reste {count, plural, one {# heure} other {# heures}}.',
  'left.minutes': 'Il vous reste {count, plural, one {# minute} other {# minutes}}.',
  'left.seconds': 'Il vous reste {count, plural, one {# seconde} other {# secondes}}.',
  thenBot: 'Passé ce délai, un bot jouera ce coup pour vous.',
  greeting: 'Bonjour {username},',
  open: 'Ouvrir la table :',
  stop: 'Ne plus recevoir d’e-mails sur vos parties :',
});
