import type { ReactElement } from 'react';
import {
  ANSWERS_PER_LEVEL,
  answersFound,
  HUNT_STEPS,
  huntProgress,
  type HuntUser,
  LEVELS,
  stepsDone,
} from '../../../protocol/hunt';
import { gameIcon } from '../../ui/gameIcon';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Icon } from '../../ui/Icon/Icon';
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
        Votre progression <b>{progress} %</b>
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
        {LEVELS.map((level, at) => {
          const found = answersFound(user, level);
          const isDone = found >= ANSWERS_PER_LEVEL;
          return (
            <li key={level}>
              {isDone && <Glyph name="check" />}
              {found === 0 && <Icon src={gameIcon('padlock')} label="Fermé" />}
              Niveau {at + 1}
              {found > 0 && !isDone && ` · ${found}/${ANSWERS_PER_LEVEL}`}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
