import { cardOf, levelOf } from '../../../../src/catalogue/throughTheAges/cards';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import type { AgesEvent, Clause } from '../../../../src/catalogue/throughTheAges/vocabulary';
import { note } from '../../../engine/journal';
import { shuffled } from '../../../engine/random';
import { score } from '../civilisation/goods';
import { pull } from '../decks';
import { seatsNamed } from '../ranks';
import {
  type Ages,
  doNext,
  isFinalAge,
  type Origin,
  playerAt,
  rivalsOf,
  seatsInPlay,
  type Task,
} from '../state';
import { auction } from './colonies';
import type { Handlers } from './handler';

function originsOf(state: Ages, source: string, { who, on }: Clause): Origin[] {
  return seatsNamed(state, who).flatMap((seat) => {
    if (!on) return [{ seat, source }];
    const targets = on === 'eachRival' ? rivalsOf(state, seat) : seatsNamed(state, on);
    return targets.map((target) => ({ seat, source, target }));
  });
}

/** Whom an event names is settled before any of it happens. */
export function resolveEvent(draft: Ages, { id, clauses, finalClauses }: AgesEvent): void {
  const tasks = ((isFinalAge(draft) && finalClauses) || clauses).flatMap((clause) =>
    originsOf(draft, id, clause).flatMap((origin) =>
      clause.effects.map((step): Task => ({ ...origin, step })),
    ),
  );
  draft.gone.push(id);
  draft.tasks.unshift(...tasks);
}

export function prepare(draft: Ages, seat: number, card: string): void {
  const player = playerAt(draft, seat);
  const count = score(player, 'events', cardOf(card).level);
  draft.futureEvents.push({ card: pull(player.militaryHand, card), by: seat });
  note(draft, seat, say('prepares', { count }), {
    secret: { phrase: say('preparesCard', { card, count }) },
  });
  doNext(draft, { seat }, [{ kind: 'reveal' }]);
}

export const EVENTS = {
  reveal(draft) {
    const top = draft.currentEvents.pop();
    if (!top) throw new Error('no event is waiting');
    if (draft.currentEvents.length === 0)
      draft.currentEvents = shuffled(draft.random, draft.futureEvents.splice(0)).sort(
        (a, b) => levelOf(b.card) - levelOf(a.card),
      );
    const card = cardOf(top.card, 'event', 'territory');
    draft.lastEvent = card.id;
    delete draft.turn.seesEvent;
    note(draft, null, say('event', { card: card.id }), { card: card.id });
    if (card.kind === 'event') resolveEvent(draft, card);
    else auction(draft, card.id, { bid: 0, bidders: seatsInPlay(draft) });
  },
} satisfies Partial<Handlers>;
