import type { MoveKind, OwnMove, OwnOffer } from '../../../../src/catalogue/terraforming/ownMoves';
import type { TerraformingAction, TerraformingPhase } from '../../../../src/protocol/terraforming';
import type { Step, Task, Terraforming } from '../state';

type Kind = Step['kind'];

/** The steps that their seat decides, and the kinds of move that answer each. */
export const ANSWERS = {
  bill: ['pay', 'cancelPayment'],
  exchange: ['exchange', 'add'],
  copyProduction: ['copyProduction'],
  place: ['placeTile'],
  claimLand: ['claimLand'],
  addToCard: ['add'],
  payFloater: ['payFloater'],
  take: ['take'],
  cutProduction: ['reduce'],
  remove: ['reduce', 'reduceCard', 'spare'],
  keep: ['keepSeen'],
  buy: ['buySeen', 'discardSeen'],
  discard: ['discard'],
  swapCard: ['discard', 'discardNothing'],
  playCard: ['play'],
  pickPrelude: ['pickPrelude'],
  either: ['branch'],
  raiseLowest: ['branch'],
  liquidate: ['branch'],
  freeAward: ['freeAward'],
  repeatAction: ['repeat'],
  govern: ['govern'],
} as const satisfies Partial<Record<Kind, readonly MoveKind[]>>;

export type Asking = keyof typeof ANSWERS;
type AnswerTo<K extends Asking> = (typeof ANSWERS)[K][number];

export function asks(task: Task): task is Task<Asking> {
  return task.step.kind in ANSWERS;
}

/** A step that needs nobody's say. */
export type Automatic<K extends Kind = Kind> = (draft: Terraforming, task: Task<K>) => void;

/** A step that its seat decides. With nothing on offer, it is skipped. */
export interface Question<K extends Asking = Asking, Answer extends MoveKind = MoveKind> {
  phase: TerraformingPhase | ((step: Task<K>['step']) => TerraformingPhase);
  offers(state: Terraforming, task: Task<K>): TerraformingAction[];
  /** What happens in place of the question in the solo game. */
  alone?: Automatic<K>;
  /** The offer to take without asking, when there is no real choice. */
  obvious?(offers: OwnOffer[], task: Task<K>): OwnOffer | undefined;
  /** The task has already left the queue. */
  answer(draft: Terraforming, task: Task<K>, move: OwnMove<Answer>): void;
}

export type Handlers = { [K in Kind]: K extends Asking ? Question<K, AnswerTo<K>> : Automatic<K> };

export function offer(kind: string, fields: TerraformingAction = {}): TerraformingAction {
  return { class: `model.actions.${kind}`, ...fields };
}
