import type { TerraformingAction, TerraformingPhase } from '../../../../src/protocol/terraforming';
import type { Step, Task, Terraforming } from '../state';

type Kind = Step['kind'];

/** A step that needs nobody's say. */
export type Automatic<K extends Kind = Kind> = (draft: Terraforming, task: Task<K>) => void;

/** A step that its seat decides. With nothing on offer, it is skipped. */
export interface Question<K extends Kind = Kind> {
  phase: TerraformingPhase | ((step: Task<K>['step']) => TerraformingPhase);
  offers(state: Terraforming, task: Task<K>): TerraformingAction[];
  /** The offer to take without asking, when there is no real choice. */
  obvious?(offers: TerraformingAction[], task: Task<K>): TerraformingAction | undefined;
  /** The task has already left the queue. */
  answer(draft: Terraforming, task: Task<K>, action: TerraformingAction): void;
}

export type Handlers = { [K in Kind]: Automatic<K> | Question<K> };

export function offer(kind: string, fields: TerraformingAction = {}): TerraformingAction {
  return { class: `model.actions.${kind}`, ...fields };
}

export function onlyOne(offers: TerraformingAction[]): TerraformingAction | undefined {
  return offers.length === 1 ? offers[0] : undefined;
}
