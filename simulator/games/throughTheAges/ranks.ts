import type { Who } from '../../../src/catalogue/throughTheAges/vocabulary';
import { estateOf } from './civilisation/estate';
import { discontentOf, ratingsAt, ratingsOf } from './civilisation/ratings';
import { type Ages, playerAt, seatsInPlay } from './state';

type Measure = (state: Ages, seat: number) => number;

export const MEASURES = {
  strength: (state, seat) => ratingsAt(state, seat).strength,
  scienceRate: (state, seat) => ratingsAt(state, seat).science,
  happiness: (state, seat) => ratingsAt(state, seat).happiness,
  culture: (state, seat) => playerAt(state, seat).culture,
  discontent(state, seat) {
    const estate = estateOf(state, seat);
    return discontentOf(estate, ratingsOf(estate));
  },
} satisfies Record<string, Measure>;

/** Highest first. Between equals, the active player comes first, then the others clockwise. */
export function ranked(state: Ages, measure: Measure): number[] {
  return seatsInPlay(state)
    .map((seat) => ({ seat, value: measure(state, seat) }))
    .sort((a, b) => b.value - a.value)
    .map(({ seat }) => seat);
}

function allTied(state: Ages, measure: Measure, least: number): number[] {
  const seats = seatsInPlay(state);
  const top = Math.max(least, ...seats.map((seat) => measure(state, seat)));
  return seats.filter((seat) => measure(state, seat) === top);
}

const two = (state: Ages): number => (seatsInPlay(state).length > 2 ? 2 : 1);

const NAMED: Record<Who, (state: Ages) => number[]> = {
  everyone: (state) => seatsInPlay(state),
  strongest: (state) => ranked(state, MEASURES.strength).slice(0, 1),
  weakest: (state) => ranked(state, MEASURES.strength).slice(-1),
  twoStrongest: (state) => ranked(state, MEASURES.strength).slice(0, two(state)),
  twoWeakest: (state) => ranked(state, MEASURES.strength).slice(-two(state)),
  mostCulture: (state) => ranked(state, MEASURES.culture).slice(0, 1),
  leastCulture: (state) => ranked(state, MEASURES.culture).slice(-1),
  mostCultureIfWeak: (state) =>
    NAMED.mostCulture(state).filter((seat) => NAMED.twoWeakest(state).includes(seat)),
  happiest: (state) => allTied(state, MEASURES.happiness, 0),
  mostDiscontent: (state) => allTied(state, MEASURES.discontent, 1),
};

/** The seats that a card names, clockwise from the active one. */
export function seatsNamed(state: Ages, who: Who): number[] {
  const named = NAMED[who](state);
  return seatsInPlay(state).filter((seat) => named.includes(seat));
}
