/** Which choices would cost a seat a prelude, found by playing them out on a copy. */
import { maxBy } from '../../../src/catalogue/lists';
import { cardName, cardOf } from '../../../src/catalogue/terraforming/cards';
import { UNPLAYABLE_PRELUDE_REFUND } from '../../../src/catalogue/terraforming/figures';
import { cellIdOf, findCell } from '../../../src/catalogue/terraforming/tharsis';
import { needOf } from '../../../src/catalogue/terraforming/traits';
import { isAllowed } from '../../../src/protocol/action';
import type { PreludeLimit, TerraformingAction } from '../../../src/protocol/terraforming';
import { clone } from '../../engine/draft';
import { found } from './generation';
import { questionOf, runTasks } from './interpreter';
import { resolveCard } from './playCard';
import { preludeObstacle } from './preludes';
import { mostCards } from './research';
import { inPlay, playerAt, type Task, type Terraforming } from './state';

/** It has no deck and no other seat's prelude to come, so a forecast gives no secret away. */
function sandbox(state: Terraforming, seat: number): Terraforming {
  const tasks = state.tasks.filter((task) => task.seat === seat);
  return clone({ ...state, tasks, deck: [], discards: [], preludeDeck: [], journal: [] });
}

/** Keeps M€ where it can, and counts on no cell's bonus. */
function thrift(offer: TerraformingAction): number {
  if (offer.cancel) return -Infinity;
  return -(offer.megaCredit ?? findCell(cellIdOf(offer))?.bonus.length ?? 0);
}

function answer(draft: Terraforming, chosen?: TerraformingAction): void {
  const task = draft.tasks.shift();
  if (!task) return;
  const question = questionOf(task);
  const offer = chosen ?? maxBy(question.offers(draft, task).filter(isAllowed), thrift);
  if (offer) question.answer(draft, task, offer);
}

function comesIntoPlay(draft: Terraforming, seat: number, prelude: string): boolean {
  const player = playerAt(draft, seat);
  for (runTasks(draft); draft.tasks.length > 0 && !inPlay(player, prelude); runTasks(draft))
    answer(draft);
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

const DISCARDED = `défaussé pour ${UNPLAYABLE_PRELUDE_REFUND} M€`;

/** By card: what to know before picking it for the decision at hand. */
export function warningsFor(state: Terraforming, task: Task): Record<string, string> {
  const { seat, step } = task;
  const warnings: Record<string, string> = {};
  const [next] = playerAt(state, seat).preludes;
  if (step.kind === 'pickPrelude') {
    for (const id of step.cards) {
      const obstacle = preludeObstacle(state, seat, id);
      if (obstacle) warnings[id] = `${obstacle} : ce prélude sera ${DISCARDED}.`;
    }
  } else if (step.kind === 'playCard' && next !== undefined) {
    for (const offer of questionOf(task).offers(state, task).filter(isAllowed)) {
      const draft = sandbox(state, seat);
      answer(draft, offer);
      if (!comesIntoPlay(draft, seat, next))
        warnings[String(offer.cardId)] = `Ensuite, ${cardName(next)} risque d’être ${DISCARDED}.`;
    }
  }
  return warnings;
}
