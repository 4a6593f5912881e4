import { compiled } from '../../language/compiled';

/** What every game's rules page says. */
export const messages = compiled({
  pageTitle: '{title}\u00a0: les règles',
  howToPlay: 'Comment jouer',
  facts: '{min} à {max} joueurs{minutes, plural, =0 {} other { · environ # minutes}}',
  learn: 'Apprendre en jouant',
  play: 'Jouer une partie',
  views: 'Parties du livret',
  rules: 'Règles',
  legend: 'Icônes',
  cards: 'Cartes',
  contents: 'Sommaire',
  now: 'En ce moment',
  options: 'Les options de table',
  'options.lead':
    'Ces règles décrivent une table sans réglage. L’hôte peut changer ceci avant de commencer.',
  choice: '{name}. {about}',
  'choice.usual': '{name} (par défaut). {about}',
  'switch.on': '<b>{name}</b> (oui par défaut). {about}',
  'switch.off': '<b>{name}</b> (non par défaut). {about}',
  search: 'Chercher un nom ou un effet',
  families: 'Sortes de cartes',
  all: 'Toutes',
  found: '{count, plural, one {# carte} other {# cartes}}',
  noMatch: 'Aucune carte ne correspond à «\u00a0{query}\u00a0».',
  more: 'Voir la suite ({count})',
});
