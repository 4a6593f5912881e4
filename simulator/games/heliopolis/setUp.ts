import { DECK, DECK_WITHOUT_THEFT } from '../../../src/catalogue/heliopolis/cards';
import {
  STARTING_CARDS,
  STARTING_GOLD,
  STARTING_MATERIALS,
} from '../../../src/catalogue/heliopolis/figures';
import { OPTIONS } from '../../../src/catalogue/heliopolis/options/schema';
import { withDefaults } from '../../../src/catalogue/options';
import type { TableOptions } from '../../../src/protocol/options';
import { type Random, shuffled } from '../../engine/random';
import type { PlayerIdentity } from '../../engine/state';
import { type Heliopolis, newTurn } from './state';
import { refillRiver } from './supply';

export function setUp(
  identities: PlayerIdentity[],
  random: Random,
  given?: TableOptions,
): Heliopolis {
  const options = withDefaults(OPTIONS, given);
  const deck = shuffled(random, options.theft ? DECK : DECK_WITHOUT_THEFT);
  const state: Heliopolis = {
    players: identities.map((identity, seat) => ({
      ...identity,
      caseNumber: 0,
      stock: {
        // Later seats get the river's and the track's leftovers, and gold to make up for it.
        GOLD: STARTING_GOLD + seat,
        WOOD: STARTING_MATERIALS,
        PAPYRUS: STARTING_MATERIALS,
        FER: STARTING_MATERIALS,
        BRONZE: STARTING_MATERIALS,
        FAITH: 0,
        RUBY: 0,
        POINTS: 0,
      },
      hand: deck.splice(0, STARTING_CARDS),
      buildings: [],
      barracks: [],
    })),
    options,
    random,
    journal: [],
    phase: 'MAIN_STATE',
    round: 1,
    current: 0,
    turn: newTurn(),
    eclipse: 0,
    deck,
    discard: [],
    river: [],
  };
  refillRiver(state);
  return state;
}
