import type { ReactElement } from 'react';
import {
  ANSWERS_PER_LEVEL,
  answersFound,
  HUNT_STEPS,
  huntProgress,
  type HuntUser,
  LEVELS,
  startedLevels,
  stepsDone,
} from '../../../protocol/hunt';
import { Glyph } from '../../ui/Glyph/Glyph';
import { formatPercent } from '../percent';
import styles from './HuntProgress.module.scss';

const SHOWN_ABOVE_PERCENT = 20;

export interface HuntProgressProps {
  /** The guest whose progress it is. */
  user: HuntUser;
}

/** Hidden at first, so as not to give away the hunt's length. */
export function HuntProgress({ user }: HuntProgressProps): ReactElement | null {
  const progress = huntProgress(user);
  if (progress <= SHOWN_ABOVE_PERCENT) return null;
  return (
    <div className={styles.progress}>
      <p>
        Votre progression <b>{formatPercent(progress)}</b>
      </p>
      <div
        className={styles.steps}
        role="progressbar"
        aria-label="Votre progression"
        aria-valuenow={progress}
      >
        {Array.from({ length: HUNT_STEPS }, (_, step) => (
          <span key={step} data-done={step < stepsDone(user)} />
        ))}
      </div>
      <ul>
        {startedLevels(user).map((level) => {
          const found = answersFound(user, level);
          const isDone = found >= ANSWERS_PER_LEVEL;
          return (
            <li key={level}>
              {isDone && <Glyph name="check" />}
              Niveau {LEVELS.indexOf(level) + 1}
              {!isDone && ` · ${found}/${ANSWERS_PER_LEVEL}`}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
