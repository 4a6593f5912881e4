import { compiled } from '../../../src/catalogue/language/compiled';

/** What a chat application shows of an invitation. */
export const messages = compiled({
  invitedBy: '{host} vous invite à jouer à {game}',
  withGuests: 'Tapez votre nom et prenez place : ni compte, ni installation.',
  withAccounts: 'Connectez-vous et prenez place.',
});
