import { at } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import { clone } from '../../../engine/draft';
import { asks, choose, decisionOf, optionsOf, runTasks } from '../interpreter';
import { isOpen, type Option } from '../moves/option';
import { type Ages, playerAt, type Task } from '../state';
import { resolveEvent } from '../steps/events';
import { rateActions, type Rated } from './actions';
import { keeping } from './arsenal';
import { evaluate } from './evaluation';
import { Outlook } from './Outlook';
import type { AgesWeights } from './weights';

/** The share of what an event would do today that is expected of it when it comes. */
const EVENT_TRUST = 0.5;
/** What a colony must gain, since the army that founds it is missed at once. */
const COLONY_MARGIN = 1;

/** A bot remembers no refusal, so it offers a pact only once in so many rounds. */
const PACT_ROUNDS = 3;

/** Where a look ahead stops: at a decision, or before the turn moves on. */
const isFarEnough = (task: Task): boolean =>
  asks(task) || ['reveal', 'openActions', 'closeTurn', 'refill', 'finish'].includes(task.step.kind);

function worthAfter(
  world: Ages,
  seat: number,
  weights: AgesWeights,
  change: (draft: Ages) => void,
): number {
  const draft = clone(world);
  change(draft);
  return evaluate(draft, seat, weights);
}

function discard(world: Ages, seat: number, option: Option, weights: AgesWeights): Option {
  const outlook = new Outlook(world, seat, weights);
  const count = option.move.kind === 'discard' ? option.move.count : 0;
  const worst = playerAt(world, seat).militaryHand.toSorted(
    (a, b) => keeping(outlook, a) - keeping(outlook, b),
  );
  return { ...option, cardIds: worst.slice(0, count) };
}

/** The most that the cheapest force can bid, if the colony is worth that force. */
function bid(world: Ages, task: Task, options: Option[], weights: AgesWeights): Option {
  const pass = at(options, options.length - 1);
  const bids = options.flatMap(({ move }) => (move.kind === 'bid' ? move : []));
  const [lowest] = bids;
  if (!lowest) return pass;
  const { amount, units, cards, discards } = lowest;
  const settled = worthAfter(world, task.seat, weights, (draft) => {
    draft.tasks = [{ ...task, step: { kind: 'colonise', bid: amount } }];
    choose(draft, { move: { kind: 'colonise', force: amount, units, cards, discards } }, asks);
  });
  if (settled < evaluate(world, task.seat, weights) + COLONY_MARGIN) return pass;
  const party = [units, cards, discards].join();
  return at(
    options,
    bids.findLastIndex((other) => [other.units, other.cards, other.discards].join() === party),
  );
}

/** Only the best card to prepare is kept: a rollout ends before it comes up. */
function ratePolitics(world: Ages, seat: number, options: Option[], weights: AgesWeights): Rated[] {
  const now = evaluate(world, seat, weights);
  const ratingOf = (option: Option): number => {
    const { move } = option;
    if (move.kind === 'pass') return 0;
    if (move.kind === 'attack' && cardOf(move.card).kind === 'aggression')
      return move.strength - move.against - playerAt(world, seat).granted.militaryActions / 2;
    if (move.kind !== 'prepare') {
      const after = worthAfter(world, seat, weights, (draft) => {
        choose(draft, option, isFarEnough);
        if (move.kind === 'offerPact') choose(draft, { move: { kind: 'accept' } }, isFarEnough);
      });
      return (after - now) * (move.kind === 'offerPact' ? 0.2 : 1);
    }
    const card = cardOf(move.card);
    if (card.kind !== 'event') return card.level;
    const after = worthAfter(world, seat, weights, (draft) => {
      draft.tasks = [];
      resolveEvent(draft, card);
      runTasks(draft, ({ step }) => step.kind === 'refill');
      for (let asked; (asked = decisionOf(draft));)
        choose(
          draft,
          at(ranked(draft, asked.task.seat, weights), 0).option,
          ({ step }) => step.kind === 'refill',
        );
    });
    return card.level + EVENT_TRUST * (after - now);
  };
  const rated = options
    .filter(
      ({ move }) =>
        move.kind !== 'resign' && (move.kind !== 'offerPact' || world.round % PACT_ROUNDS === 0),
    )
    .map((option) => ({ option, rating: ratingOf(option) }))
    .sort((a, b) => b.rating - a.rating);
  const prepared = rated.find(({ option }) => option.move.kind === 'prepare');
  return rated.filter(
    (entry) =>
      (entry.rating >= 0 || entry.option.move.kind === 'attack') &&
      (entry.option.move.kind !== 'prepare' || entry === prepared),
  );
}

function rate(world: Ages, seat: number, weights: AgesWeights): Rated[] {
  const task = at(world.tasks, 0);
  const options = optionsOf(world, seat).filter(isOpen);
  const only = (option: Option): Rated[] => [{ option, rating: 0 }];
  switch (task.step.kind) {
    case 'actions':
      return rateActions(world, seat, options, weights);
    case 'politics':
      return ratePolitics(world, seat, options, weights);
    case 'discard':
      return only(discard(world, seat, at(options, 0), weights));
    case 'bid':
      return only(bid(world, task, options, weights));
    case 'defend':
      // The defence with the fewest cards, since yielding nearly always costs more.
      return options.map((option) => {
        const { move } = option;
        return {
          option,
          rating: move.kind === 'defend' ? 1 / (1 + move.cards.length + move.discards) : 0,
        };
      });
    default:
      return options.map((option) => ({
        option,
        rating: worthAfter(world, seat, weights, (draft) => choose(draft, option, isFarEnough)),
      }));
  }
}

/** The moves worth a look, likeliest first. */
export function ranked(world: Ages, seat: number, weights: AgesWeights): Rated[] {
  return rate(world, seat, weights).sort((a, b) => b.rating - a.rating);
}
