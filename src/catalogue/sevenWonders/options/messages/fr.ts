import { compiled } from '../../../language/compiled';

export const messages = compiled({
  'name.sides': 'Faces',
  'name.sides.chosen': 'Au choix',
  'about.sides.chosen': 'Chacun choisit la face de sa merveille.',
  'name.sides.A': 'Toutes A',
  'about.sides.A': 'Les faces simples, pour une première partie.',
  'name.sides.B': 'Toutes B',
  'about.sides.B': 'Les faces aux pouvoirs les plus variés.',
  'name.leaders': 'Leaders',
  'about.leaders': 'Un leader à recruter avant chaque âge, et 6 pièces au lieu de 3.',
});
