/** Which choices would cost a seat a prelude, found by playing them out on a copy. */
import { maxBy } from '../../../src/catalogue/lists';
import { only } from '../../../src/catalogue/moves';
import { cardOf } from '../../../src/catalogue/terraforming/cards';
import { POLE_COST, UNPLAYABLE_PRELUDE_REFUND } from '../../../src/catalogue/terraforming/figures';
import { cellOf } from '../../../src/catalogue/terraforming/maps';
import {
  type OwnMove,
  type OwnOffer,
  readOwnOffers,
} from '../../../src/catalogue/terraforming/ownMoves';
import { say } from '../../../src/catalogue/terraforming/phrases';
import { needOf } from '../../../src/catalogue/terraforming/traits';
import { isAllowed } from '../../../src/protocol/action';
import type { Phrase } from '../../../src/protocol/phrase';
import type { PreludeLimit } from '../../../src/protocol/terraforming';
import { clone } from '../../engine/draft';
import { found } from './generation';
import { answerTask, phaseOfTask, runTasks, taskOffers } from './interpreter';
import { resolveCard } from './playCard';
import { preludeObstacle } from './preludes';
import { mostCards } from './research';
import { inPlay, playerAt, type Task, type Terraforming } from './state';
import { type Asking, asks } from './steps/handler';

/** It has no deck and no other seat's prelude to come, so a forecast gives no secret away. */
function sandbox(state: Terraforming, seat: number): Terraforming {
  const tasks = state.tasks.filter((task) => task.seat === seat);
  return clone({ ...state, tasks, deck: [], discards: [], preludeDeck: [], journal: [] });
}

/** Keeps M€ where it can, and counts on no cell's bonus. */
function thrift({ options }: Terraforming, move: OwnMove): number {
  if (move.kind === 'cancelPayment') return -Infinity;
  if (move.kind === 'pay') return -move.payment.megaCredit;
  if (!('cell' in move)) return 0;
  const { terrain, bonus } = cellOf(options.map, move.cell);
  return -(terrain === 'pole' ? POLE_COST : bonus.length);
}

function choicesFor(state: Terraforming, task: Task<Asking>): OwnOffer[] {
  return readOwnOffers(phaseOfTask(task), taskOffers(state, task).filter(isAllowed));
}

/** Settles the first task, whichever seat it falls to. */
function answerThriftily(draft: Terraforming): void {
  const [task] = draft.tasks;
  if (!task || !asks(task)) throw new Error('nothing is being asked');
  const choice = maxBy(choicesFor(draft, task), (move) => thrift(draft, move));
  if (choice) answerTask(draft, task, choice.action);
  else draft.tasks.shift();
}

function comesIntoPlay(draft: Terraforming, seat: number, prelude: string): boolean {
  const player = playerAt(draft, seat);
  for (runTasks(draft); draft.tasks.length > 0 && !inPlay(player, prelude); runTasks(draft))
    answerThriftily(draft);
  return inPlay(player, prelude) !== undefined;
}

/** Whether a prelude is played after buying so many cards, among them those of `hand`. */
function survivesPurchase(
  state: Terraforming,
  seat: number,
  prelude: string,
  hand: string[],
  cardsBought: number,
): boolean {
  const draft = sandbox(state, seat);
  const player = playerAt(draft, seat);
  player.hand = [...hand];
  // Which card the other prelude would play is not known yet.
  player.preludes = player.preludes.filter((id) => id === prelude || needOf(cardOf(id)) !== 'card');
  draft.tasks = [{ seat, step: { kind: 'playPreludes' } }];
  resolveCard(draft, seat, found(draft, seat, cardsBought));
  return comesIntoPlay(draft, seat, prelude);
}

/** For the opening purchase: what each prelude that may fail asks of it. */
export function preludeLimits(state: Terraforming, seat: number): PreludeLimit[] {
  const player = playerAt(state, seat);
  const affordable = mostCards(player);
  const mostWith = (prelude: string, hand: string[]): number => {
    let most = 0;
    while (most < affordable && survivesPurchase(state, seat, prelude, hand, most + 1)) most += 1;
    return most;
  };
  return player.preludes.flatMap((preludeId): PreludeLimit[] => {
    const need = needOf(cardOf(preludeId));
    if (need !== 'card') return need ? [{ preludeId, maxCards: mostWith(preludeId, []) }] : [];
    const limits = player.drafted.map((id) => [id, mostWith(preludeId, [id])] as const);
    return [{ preludeId, maxCardsWith: Object.fromEntries(limits.filter(([, most]) => most > 0)) }];
  });
}

/** By card: what to know before picking it for the decision at hand. */
export function warningsFor(state: Terraforming, task: Task<Asking>): Record<string, Phrase> {
  const { seat, step } = task;
  const warnings: Record<string, Phrase> = {};
  const refund = UNPLAYABLE_PRELUDE_REFUND;
  const [next] = playerAt(state, seat).preludes;
  if (step.kind === 'pickPrelude') {
    for (const id of step.cards) {
      const obstacle = preludeObstacle(state, seat, id);
      if (obstacle) warnings[id] = say('warning.unplayablePrelude', { obstacle, refund });
    }
  } else if (step.kind === 'playCard' && next !== undefined) {
    for (const { card, action } of only(choicesFor(state, task), 'play')) {
      const draft = sandbox(state, seat);
      answerTask(draft, task, action);
      if (!comesIntoPlay(draft, seat, next))
        warnings[card] = say('warning.nextPrelude', { card: next, refund });
    }
  }
  return warnings;
}
