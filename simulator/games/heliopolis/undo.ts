import type { UndoRules } from '../../engine/rules';
import type { Heliopolis } from './state';

export const undo: UndoRules<Heliopolis> = {
  hiddenFrom: ({ deck, players }, seat) => [
    deck,
    players.map(({ hand }, other) => other !== seat && hand),
  ],
  // A step or a card is one play with the decision that it opens.
  continuesPlay: ({ phase }) => phase !== 'MAIN_STATE',
};
