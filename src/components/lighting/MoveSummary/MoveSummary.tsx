import { type ReactElement, use } from 'react';
import type { GameKey } from '../../../protocol/games';
import type { QuestionProps } from '../../frame/game';
import { loadGuide } from '../guides';

export interface MoveSummaryProps extends QuestionProps {
  gamekey: GameKey;
}

/** A move in one line of plain text, in the table's language. It suspends while its words load. */
export function MoveSummary({ gamekey, ...move }: MoveSummaryProps): ReactElement | undefined {
  const guide = use(loadGuide(gamekey));
  return guide && <guide.Summary {...move} />;
}
