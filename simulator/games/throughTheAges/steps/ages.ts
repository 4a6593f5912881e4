/** The card row, the change of age that it brings, and the end of the game. */
import { range } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import {
  forPlayers,
  SLOT_COSTS,
  SWEEP,
  YELLOW_LOST_EACH_AGE,
} from '../../../../src/catalogue/throughTheAges/figures';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import { note } from '../../../engine/journal';
import { debit } from '../civilisation/goods';
import { changeLeader, clearSite, endPacts, fire } from '../civilisation/powers';
import { changeDecks, discardMilitary } from '../decks';
import { type Ages, doNext, isFinalAge, playerAt, seatsInPlay, startingSeat } from '../state';
import { resolveEvent } from './events';
import type { Handlers } from './handler';

export const sweepOf = (state: Ages): number => forPlayers(SWEEP, seatsInPlay(state).length);

function dropObsolete(
  draft: Ages,
  seat: number,
  isObsolete: (card: string | undefined) => boolean,
): void {
  const player = playerAt(draft, seat);
  const cards = player.civilHand.filter(isObsolete);
  player.civilHand = player.civilHand.filter((card) => !isObsolete(card));
  if (isObsolete(player.site?.card)) cards.push(...clearSite(draft, seat));
  draft.gone.push(...cards);
  if (player.leader !== undefined && isObsolete(player.leader)) {
    cards.push(player.leader);
    changeLeader(draft, seat);
  }
  discardMilitary(draft, player, player.militaryHand.filter(isObsolete));
  debit(player, 'yellowTokens', YELLOW_LOST_EACH_AGE);
  if (cards.length > 0) note(draft, seat, say('losesCards', { cards }), { targets: [seat] });
}

function endAge(draft: Ages): void {
  const ended = draft.age;
  draft.age += 1;
  changeDecks(draft);
  if (isFinalAge(draft))
    draft.lastRound = draft.round + (draft.active === startingSeat(draft) ? 0 : 1);
  note(
    draft,
    null,
    draft.lastRound
      ? say('finalAge', { round: draft.lastRound })
      : say('newAge', { age: draft.age }),
  );
  if (ended === 0) return;
  const isObsolete = (card: string | undefined): boolean =>
    card !== undefined && cardOf(card).level < ended;
  note(draft, null, say('ageToll', { count: YELLOW_LOST_EACH_AGE }));
  for (const { card, a, b, by } of endPacts(draft, (pact) => isObsolete(pact.card)))
    note(draft, by, say('losesCards', { cards: [card] }), { targets: [a, b] });
  for (const seat of seatsInPlay(draft)) dropObsolete(draft, seat, isObsolete);
}

/** The events of this age are scored at the end, revealed or not. */
const SCORED_LEVEL = 3;

export const AGES = {
  refill(draft, { step }) {
    const swept = step.sweeps ? sweepOf(draft) : 0;
    draft.gone.push(...draft.row.slice(0, swept).filter((card) => card !== null));
    const row = draft.row.slice(swept).filter((card) => card !== null);
    while (row.length < SLOT_COSTS.length && !isFinalAge(draft)) {
      row.push(...draft.civilDeck.splice(-1));
      if (draft.civilDeck.length === 0) endAge(draft);
    }
    if (draft.age === 0) endAge(draft);
    draft.row = range(SLOT_COSTS.length).map((slot) => row[slot] ?? null);
  },

  /** Comes back after each event that it scores. */
  finish(draft, task) {
    draft.active = startingSeat(draft);
    for (const deck of [draft.currentEvents, draft.futureEvents]) {
      const index = deck.findIndex(({ card }) => cardOf(card).level === SCORED_LEVEL);
      const [event] = index < 0 ? [] : deck.splice(index, 1);
      if (!event) continue;
      note(draft, null, say('finalEvent', { card: event.card }), { card: event.card });
      doNext(draft, task, [task.step]);
      return resolveEvent(draft, cardOf(event.card, 'event'));
    }
    for (const seat of seatsInPlay(draft)) fire(draft, seat, 'leaving');
    draft.isOver = true;
  },
} satisfies Partial<Handlers>;
