import type { ReactElement } from 'react';
import type { HuntPuzzle } from '../../../protocol/hunt';
import { Notice } from '../../ui/Notice/Notice';
import { RetryNotice } from '../RetryNotice/RetryNotice';

const SOLVED: Record<HuntPuzzle, string> = {
  taquin: 'Le taquin est résolu',
  einstein: 'L’énigme d’Einstein est résolue',
};

export interface UnsavedPuzzleProps {
  /** Which one was solved, for the message to name. */
  puzzle: HuntPuzzle;
  /** Why the server has not confirmed it. Without it, the call is on its way. */
  error?: string;
  /** Offered after an error, to send the solution again. */
  onRetry: () => void;
}

/** A puzzle that is solved in this browser, and does not count yet. */
export function UnsavedPuzzle({ puzzle, error, onRetry }: UnsavedPuzzleProps): ReactElement {
  if (!error) return <Notice tone="warning">{SOLVED[puzzle]}. Enregistrement…</Notice>;
  return (
    <RetryNotice onRetry={onRetry}>
      {SOLVED[puzzle]}, mais l’enregistrement n’est pas confirmé. Votre solution est gardée ici.{' '}
      {error}
    </RetryNotice>
  );
}
