import { worded } from '../../../src/catalogue/language/phrasebook';
import { unhandled } from '../../../src/catalogue/moves';
import { phrasebook, say } from '../../../src/catalogue/terraforming/phrases';
import type { Phrase } from '../../../src/protocol/phrase';
import type { TerraformingBoard } from '../../../src/protocol/terraforming';
import { preludeLimits, warningsFor } from './forecast';
import { taskOf } from './interpreter';
import { pursesFor } from './payment';
import { playerAt, type Task, type Terraforming } from './state';
import type { Asking } from './steps/handler';

type Prompt = TerraformingBoard['prompt'];

/** Undefined for a card to play, which says it all, and for plants, whose bill is never shown. */
function labelOfBill({ step: { order, cell }, source }: Task<'bill'>): Phrase | undefined {
  if (cell) return say('bill.cell', { cell });
  if (!order) return source ? say('bill.card', { card: source }) : say('bill.purchase');
  switch (order.kind) {
    case 'play':
    case 'plant':
      return undefined;
    case 'activate':
      return say('bill.card', { card: order.card });
    case 'heat':
      return say('bill.heat');
    case 'project':
      return say('bill.project', { project: order.project });
    case 'milestone':
      return say('bill.milestone', { milestone: order.milestone });
    case 'award':
      return say('bill.award', { award: order.award });
    default:
      return unhandled(order);
  }
}

function billPrompt(state: Terraforming, task: Task<'bill'>): Prompt {
  const { price } = task.step;
  const label = labelOfBill(task);
  const purses = pursesFor(playerAt(state, task.seat), price);
  return {
    cardId: task.source,
    ...(label && worded(phrasebook, { label })),
    cost: price.cost,
    rates: Object.fromEntries(purses.map(({ means, rate }) => [means, rate])),
    funds: Object.fromEntries(purses.map(({ means, funds }) => [means, funds])),
  };
}

function taskPrompt(state: Terraforming, task: Task<Asking>): Prompt {
  const { step, source } = task;
  if (step.kind === 'bill') return billPrompt(state, { ...task, step });
  const { phrases, ...warnings } = worded(phrasebook, warningsFor(state, task));
  if (Object.keys(warnings).length === 0) return { cardId: source };
  return { cardId: source, warnings, warningPhrases: phrases };
}

/** What the board says of a seat's own decision. */
export function promptOf(state: Terraforming, seat: number): Prompt {
  const task = taskOf(state, seat);
  if (task) return taskPrompt(state, task);
  if (state.stage !== 'opening' || playerAt(state, seat).choosing !== 'END_DRAFT') return undefined;
  const limits = preludeLimits(state, seat);
  return limits.length > 0 ? { preludeLimits: limits } : undefined;
}
