import { compiled } from '../../../language/compiled';

export const messages = compiled({
  'name.length': 'Durée',
  'name.length.short': 'Courte',
  'about.length.short': 'L’Éclipse a 12 pas de moins.',
  'name.length.normal': 'Normale',
  'about.length.normal': 'Une trentaine de tours.',
  'name.length.long': 'Longue',
  'about.length.long': 'L’Éclipse a 12 pas de plus.',
  'name.theft': 'Vols',
  'about.theft': 'On peut prendre des ressources à un rival.',
});
