import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { useLessonText } from '../text';
import styles from './Coach.module.scss';

export interface CoachProps {
  /** From 1. */
  step: number;
  /** How many steps the lesson has, for the progress bar. */
  count: number;
  /** Why the step matters. */
  children: ReactNode;
  /** Says that the game has skipped ahead. */
  isLater?: boolean;
  /** The move to make, in one line. Without one, a button goes on. */
  task?: ReactNode;
  /** Says that the last move was turned back. */
  isAstray?: boolean;
  /** Called by the back arrow, to return one step. */
  onPrevious: () => void;
  /** Called by the main button, to go on one step. */
  onNext: () => void;
}

/** What the guide says at one step, and the way to the steps around it. */
export function Coach({
  step,
  count,
  children,
  isLater,
  task,
  isAstray,
  onPrevious,
  onNext,
}: CoachProps): ReactElement {
  const t = useLessonText();
  return (
    <section aria-label={t('coach')} className={styles.coach}>
      <div
        role="progressbar"
        aria-label={t('progress', { step, count })}
        aria-valuenow={step}
        aria-valuemax={count}
        className={styles.progress}
        style={{ backgroundSize: `${(100 * step) / count}%` }}
      />
      <div className={styles.place}>
        <Button size="square" variant="paper" aria-label={t('previous')} onClick={onPrevious}>
          <Glyph name="undo" />
        </Button>
        <small aria-hidden>
          {step}/{count}
        </small>
      </div>
      <div aria-live="polite" aria-atomic className={styles.words}>
        <p>
          {isLater && <em>{t('later')}</em>} {children}
        </p>
        {isAstray && <p className={styles.astray}>{t(task ? 'astray' : 'early')}</p>}
        {task && (
          <p className={styles.task}>
            <Glyph name="arrow" /> <span>{task}</span>
          </p>
        )}
      </div>
      {!task && (
        <Button size="small" variant="primary" className={styles.next} onClick={onNext}>
          {t('next')}
        </Button>
      )}
    </section>
  );
}
