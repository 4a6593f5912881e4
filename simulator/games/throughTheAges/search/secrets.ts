import { at } from '../../../../src/catalogue/lists';
import { cardOf, isOfKind, levelOf } from '../../../../src/catalogue/throughTheAges/cards';
import { type Random, shuffled } from '../../../engine/random';
import { pull } from '../decks';
import type { Ages, PreparedEvent } from '../state';
import { foreseenBy } from '../view';

type Arrange = <T>(items: T[], keyOf: (item: T) => string) => T[];

const fitsEventDeck = (card: string): boolean => isOfKind(cardOf(card), 'event', 'territory');

/**
 * Deals again the cards that the seat cannot place. Which ones they are follows from what has been
 * seen, and each place keeps its level, which the back of a card shows.
 */
function rearrange(draft: Ages, seat: number, arrange: Arrange): void {
  const foreseen = foreseenBy(draft, seat) ? draft.currentEvents.splice(-1) : [];
  const events = [...draft.currentEvents, ...draft.futureEvents].filter(({ by }) => by !== seat);
  const hands = draft.players.toSpliced(seat, 1).map(({ militaryHand }) => militaryHand);
  const piles = [draft.militaryDeck, draft.discards, draft.boxed, ...hands];
  const unseen = arrange([...events.map(({ card }) => card), ...piles.flat()], String);
  const byLevel = [0, 1, 2, 3].map((level) => unseen.filter((card) => levelOf(card) === level));
  for (const event of events) {
    const pool = at(byLevel, levelOf(event.card));
    event.card = pull(pool, at(pool.filter(fitsEventDeck), 0));
  }
  // What the event decks left would otherwise begin with too few events.
  const pools = byLevel.map((pool) => arrange(pool, String));
  for (const pile of piles) {
    const levels = pile.map(levelOf).sort();
    pile.splice(0, pile.length, ...levels.flatMap((level) => at(pools, level).splice(-1)));
  }
  for (const event of [...events, ...foreseen]) if (event.by !== seat) delete event.by;
  const stacked = (deck: PreparedEvent[]): PreparedEvent[] =>
    arrange(deck, ({ card, by }) => `${card} ${by}`).sort(
      (a, b) => levelOf(b.card) - levelOf(a.card),
    );
  draft.currentEvents = [...stacked(draft.currentEvents), ...foreseen];
  draft.futureEvents = stacked(draft.futureEvents);
  draft.civilDeck = arrange(draft.civilDeck, String);
}

export function conceal(draft: Ages, seat: number): void {
  rearrange(draft, seat, (items, keyOf) =>
    items.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b))),
  );
}

export function imagine(draft: Ages, seat: number, random: Random): void {
  rearrange(draft, seat, (items) => shuffled(random, items));
}
