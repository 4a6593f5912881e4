import { compiled } from '../../language/compiled';

/** What a screen reader hears of the control that is lit, and the line of a hint. */
export const messages = compiled({
  press: 'Appuyez {times, plural, one {} other {# fois }}sur\u00a0: {control}',
  'hint.title': 'Conseil',
  'hint.warning': 'Avec un conseil, cette partie ne comptera pas dans vos statistiques.',
  'hint.accept': 'D’accord',
  'hint.thinking': 'Le bot fort réfléchit…',
  'hint.given': 'Conseil du bot fort\u00a0:',
  'hint.dismiss': 'Fermer le conseil',
});
