import { compiled } from '../../../language/compiled';

export const messages = compiled({
  'name.length': 'Durée',
  'name.length.full': 'Complète',
  'about.length.full': 'De l’Antiquité à l’âge III, en une vingtaine de manches.',
  'name.length.short': 'Courte',
  'about.length.short': 'La partie s’arrête après l’âge II.',
  'name.peaceful': 'Partie pacifique',
  'about.peaceful':
    'Ni agressions ni guerres. La force compte encore pour les événements et les colonies.',
});
