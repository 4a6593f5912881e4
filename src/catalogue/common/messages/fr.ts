import { compiled } from '../../language/compiled';

export const messages = compiled({
  yes: 'Oui',
  no: 'Non',
  close: 'Fermer',
  confirmation: 'Confirmation',

  'carousel.role': 'carrousel',
  'carousel.scroll': 'Faire défiler',
  'carousel.previous': 'Précédent',
  'carousel.next': 'Suivant',
  'carousel.position': '{index} sur {count}',

  'stepper.button': '{label} : {direction}',
  'stepper.less': 'moins',
  'stepper.more': 'plus',

  'zoom.closer': 'Agrandir',
  'zoom.farther': 'Réduire',
  'zoom.fit': 'Tout voir',

  'language.label': 'Langue',
  'language.offer': 'Jouer en français',
  'language.decline': 'Non merci',
  'language.failed': 'Des textes n’ont pas pu être chargés. Rechargez pour réessayer.',

  'color.red': 'rouge',
  'color.green': 'vert',
  'color.blue': 'bleu',
  'color.yellow': 'jaune',
  'color.magenta': 'magenta',
  'color.cyan': 'cyan',
  'color.orange': 'orange',
  'color.white': 'blanc',

  'name.bot': 'Bot {color}',
  'name.removed': 'Compte supprimé',

  'score.points': '{count, plural, one {# point} other {# points}}',
  'score.cities': '{count, plural, one {# ville} other {# villes}}',
});
