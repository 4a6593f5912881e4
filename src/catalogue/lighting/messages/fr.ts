import { compiled } from '../../language/compiled';

/** What a screen reader hears of the control that is lit. */
export const messages = compiled({
  press: 'Appuyez {times, plural, one {} other {# fois }}sur\u00a0: {control}',
});
