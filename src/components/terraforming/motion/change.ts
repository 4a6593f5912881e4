import type { LogEntry } from '../../../protocol/state';
import type { TerraformingBoard, TerraformingState } from '../../../protocol/terraforming';

/** Two states that follow one another, as one viewer sees them. */
export interface Change {
  before: TerraformingState;
  after: TerraformingState;
  was: TerraformingBoard;
  is: TerraformingBoard;
  /** What the journal says of it. */
  entries: LogEntry[];
  me: string;
}

export const addedTo = (before: object, after: object): string[] =>
  Object.keys(after).filter((key) => !(key in before));

/** Whether everyone has just received their production. */
export const hasProduced = ({ was, is }: Change): boolean =>
  (is.generation > was.generation && was.stage !== 'government') ||
  (was.stage === 'actions' && ['government', 'greeneries', 'over'].includes(is.stage));
