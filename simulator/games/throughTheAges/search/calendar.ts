import { CIVIL_CARDS } from '../../../../src/catalogue/throughTheAges/cards';
import { forPlayers, SWEEP } from '../../../../src/catalogue/throughTheAges/figures';
import { deckOf } from '../decks';
import { type Ages, lastAgeOf } from '../state';

const sizeFor = (players: number): number => deckOf(CIVIL_CARDS, 1, players).length;
const DECK_SIZES = [sizeFor(2), sizeFor(3), sizeFor(4)] as const;
/** The cards that a turn takes from the row, of those that would not have been swept. */
const TAKEN = 1;

/** About how many more turns a player has, after this one, until the deck of an age runs out. */
function turnsUntil({ age, civilDeck, players: { length } }: Ages, ended: number): number {
  const cards = (age === 0 ? 0 : civilDeck.length) + (ended - age) * forPlayers(DECK_SIZES, length);
  return cards / (length * (forPlayers(SWEEP, length) + TAKEN));
}

/** The turns that a player has after this one. */
export function turnsLeft(state: Ages): number {
  const { lastRound, round } = state;
  return lastRound ? lastRound - round : turnsUntil(state, lastAgeOf(state)) + 1;
}

/** Those of them for which a leader, an unfinished wonder or a card in hand can be kept. */
export function lifeOf(state: Ages, level: number): number {
  return level < lastAgeOf(state) ? Math.max(0, turnsUntil(state, level + 1)) : turnsLeft(state);
}
