import { compiled } from '../../../language/compiled';

/** Each kind of move, in one line. */
export const messages = compiled({
  open: 'Ouvrir l’enchère à {amount} sur la centrale\u00a0{plant}',
  raise: 'Miser {amount} sur la centrale\u00a0{plant}',
  pass: 'Passer, et laisser cette centrale',
  fold: 'N’acheter aucune centrale ce tour-ci',
  scrap: 'Démanteler la centrale\u00a0{plant}',
  buyFuel: 'Acheter {bought} pour {price}\u00a0Elektro',
  buyNothing: 'N’acheter aucune ressource',
  build: 'Construire à {cities} pour {price}\u00a0Elektro',
  stopBuilding: 'Arrêter de construire',
  power:
    '{count, plural, =0 {Ne faire tourner aucune centrale} one {Faire tourner la centrale\u00a0{plants}} other {Faire tourner les centrales {plants}}}',
});
