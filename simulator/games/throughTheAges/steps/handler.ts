import type { MoveKind } from '../../../../src/catalogue/throughTheAges/moves';
import type { Phrase } from '../../../../src/protocol/phrase';
import type { AgesPhase } from '../../../../src/protocol/throughTheAges';
import type { Automatic, Question as QueueQuestion } from '../../../engine/tasks';
import type { Option } from '../moves/option';
import type { Ages, Step, Task } from '../state';

type Kind = Step['kind'];

/** A step that its seat decides, with moves of the kinds `Answer`. */
export interface Question<
  K extends Kind = Kind,
  Answer extends MoveKind = MoveKind,
> extends QueueQuestion<Ages, Task<K>, Option<Answer>> {
  phase: AgesPhase;
  /** What is asked. Everyone reads it. */
  label(task: Task<K>, state: Ages): Phrase;
}

export type Handlers = { [K in Kind]: Automatic<Ages, Task<K>> | Question<K> };

/** Checks that a question answers the kinds of move that it offers. */
export function question<K extends Kind, Answer extends MoveKind>(
  handler: Question<K, Answer>,
): Question<K> {
  return handler;
}
