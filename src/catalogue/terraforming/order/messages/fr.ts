import { compiled } from '../../../language/compiled';

/** What the control of a pass in advance says. */
export const messages = compiled({
  place: 'Passer à mon tour',
  withdraw: 'Vous passerez · Retirer',
  ask: 'Dès que votre tour viendra, <b>passer</b> jusqu’à la fin de la génération\u00a0?',
  remark: 'Personne ne le sait, et vous pouvez changer d’avis d’ici là.',
});
