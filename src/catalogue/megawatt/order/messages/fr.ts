import { compiled } from '../../../language/compiled';

/** What the control of a maximum bid says. */
export const messages = compiled({
  open: 'Mise maximale',
  placed: 'Maximum {amount}',
  title: 'Mise maximale secrète',
  how: 'Pour la <b>centrale {plant}</b>, on enchérit à votre place, d’un Elektro à la fois, jusqu’à cette somme. Au-delà, vous passez. Personne ne la voit.',
  amount: 'Maximum',
  range: 'De {least} à {most} Elektro',
  set: 'Jusqu’à {amount}',
  close: 'Fermer',
  withdraw: 'Retirer ma mise maximale',
});
