import { at } from '../../../../src/catalogue/lists';
import { MOST_DRAWN } from '../../../../src/catalogue/throughTheAges/figures';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import { PRODUCTION_STEPS } from '../../../../src/catalogue/throughTheAges/vocabulary';
import { note } from '../../../engine/journal';
import { seatsFrom } from '../../../engine/state';
import { estateOf, sourcesOf } from '../civilisation/estate';
import { held, score } from '../civilisation/goods';
import { fire } from '../civilisation/powers';
import { ratingsAt, ratingsOf, uprisingOf } from '../civilisation/ratings';
import { drawMilitary } from '../decks';
import { actionOptions } from '../moves/menu';
import type { ActionMove } from '../moves/option';
import { perform } from '../moves/perform';
import { type Ages, doNext, isFinalAge, playerAt, rivalsOf, type Step } from '../state';
import { runProduction } from './economy';
import { type Handlers, question } from './handler';

/** What ending a turn does to its player's figures. */
export const TURN_END: Step[] = [{ kind: 'closeTurn' }, { kind: 'production' }];

const TURN: Step[] = [
  { kind: 'resolveWar' },
  { kind: 'openPolitics' },
  { kind: 'openActions' },
  { kind: 'actions' },
  { kind: 'trimHand' },
  ...TURN_END,
  { kind: 'passTurn' },
];

function shareTactic(draft: Ages, seat: number): void {
  const player = playerAt(draft, seat);
  if (!player.hasExclusiveTactic || player.tactic === undefined) return;
  delete player.hasExclusiveTactic;
  (draft.commonTactics.includes(player.tactic) ? draft.gone : draft.commonTactics).push(
    player.tactic,
  );
}

export function beginTurn(draft: Ages, seat: number): void {
  draft.active = seat;
  draft.turn = { taken: [], used: [] };
  shareTactic(draft, seat);
  doNext(draft, { seat }, draft.round > 1 ? [{ kind: 'refill', sweeps: true }, ...TURN] : TURN);
}

/** The military cards that a seat's unspent actions draw. */
export function drawsOf(state: Ages, seat: number): number {
  const unspent = held(playerAt(state, seat), 'militaryActions');
  return isFinalAge(state) ? 0 : Math.min(MOST_DRAWN, unspent);
}

/** The military cards that a seat holds over its limit. */
export function excessOf(state: Ages, seat: number): number {
  const { militaryActions, handLimits } = ratingsAt(state, seat);
  return Math.max(0, playerAt(state, seat).militaryHand.length - militaryActions - handLimits);
}

function restock(draft: Ages, seat: number): void {
  const player = playerAt(draft, seat);
  const count = drawMilitary(draft, player, drawsOf(draft, seat));
  if (count > 0)
    note(draft, seat, say('draws', { count }), {
      secret: { phrase: say('drawsCards', { cards: player.militaryHand.slice(-count) }) },
    });
  const { civilActions, militaryActions } = player.granted;
  player.actions = { civilActions, militaryActions };
  player.pools = {};
}

export const TURNS = {
  openActions: (draft, { seat }) => fire(draft, seat, 'eachTurn'),

  actions: question<'actions', ActionMove | 'endTurn'>({
    phase: 'ACTIONS',
    label: (_task, { round }) => say(round === 1 ? 'ask.firstCards' : 'ask.actions'),
    isAlwaysAsked: true,
    offers: (state, { seat }) => actionOptions(state, seat),
    answer(draft, task, { move, price }) {
      if (move.kind === 'endTurn') return;
      doNext(draft, task, [task.step]);
      perform(draft, task.seat, { move, price });
    },
  }),

  trimHand: (draft, task) =>
    doNext(draft, task, [{ kind: 'discard', count: excessOf(draft, task.seat) }]),

  closeTurn(draft, { seat }) {
    fire(draft, seat, 'turnEnd');
    for (const { card, powers } of sourcesOf(draft, seat))
      if (!draft.turn.used.includes(card))
        doNext(draft, { seat, source: card }, powers.ability?.otherwise ?? []);
  },

  production(draft, { seat }) {
    const estate = estateOf(draft, seat);
    const ratings = ratingsOf(estate);
    if (uprisingOf(estate, ratings) > 0)
      return note(draft, seat, say('uprising'), { targets: [seat] });
    const { science, culture } = ratings;
    estate.player.science += science;
    score(estate.player, 'production', culture);
    runProduction(draft, seat, PRODUCTION_STEPS, { science, culture });
  },

  passTurn(draft, task) {
    const { seat } = task;
    if (playerAt(draft, seat).resignedAfter === undefined) restock(draft, seat);
    const next = at(rivalsOf(draft, seat), 0);
    const order = seatsFrom(draft, draft.first);
    if (order.indexOf(next) < order.indexOf(seat)) {
      if (draft.round === draft.lastRound) return doNext(draft, task, [{ kind: 'finish' }]);
      draft.round += 1;
    }
    beginTurn(draft, next);
  },
} satisfies Partial<Handlers>;
