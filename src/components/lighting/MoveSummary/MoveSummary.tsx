import type { ReactElement } from 'react';
import type { Action } from '../../../protocol/action';
import type { GameState } from '../../../protocol/state';
import type { Game, QuestionProps } from '../../frame/game';
import { useGuide } from '../useGuide';

export interface MoveSummaryProps<S extends GameState, A extends Action> extends QuestionProps<
  S,
  A
> {
  /** The screens and words of what is being played, such as `megawatt`. */
  game: Game<S, A>;
}

/** A move in one line of plain text, in the table's language. It suspends while its words load. */
export function MoveSummary<S extends GameState, A extends Action>({
  game,
  ...move
}: MoveSummaryProps<S, A>): ReactElement | undefined {
  const guide = useGuide(game);
  return guide && <guide.Summary {...move} />;
}
