import clsx from 'clsx';
import { type ReactElement, Suspense } from 'react';
import type { Action } from '../../../protocol/action';
import type { GameState } from '../../../protocol/state';
import type { Game, ViewProps } from '../../frame/game';
import { Glyph } from '../../ui/Glyph/Glyph';
import { MoveSummary } from '../MoveSummary/MoveSummary';
import { useLightingText } from '../text';
import styles from './HintLine.module.scss';

/** The warning that a hint stops the game from counting, the wait, then the move. */
export type HintStage<A> = 'warning' | 'thinking' | A;

export interface HintLineProps<S extends GameState, A extends Action> extends ViewProps<S> {
  /** The screens and words of what is being played, such as `megawatt`. */
  game: Game<S, A>;
  /** How far the hint has come: a warning, the wait, or the move. */
  stage: HintStage<A>;
  /** Goes on past the warning. */
  onAccept: () => void;
  /** Called by the cross at the end of the line. */
  onDismiss: () => void;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** One line that says what a strong bot would play. It covers nothing and takes no focus. */
export function HintLine<S extends GameState, A extends Action>({
  stage,
  onAccept,
  onDismiss,
  className,
  ...view
}: HintLineProps<S, A>): ReactElement {
  const t = useLightingText();
  return (
    <section className={clsx(styles.line, className)} aria-label={t('hint.title')}>
      <p role="status">
        {stage === 'warning' || stage === 'thinking' ? (
          t(`hint.${stage}`)
        ) : (
          <Suspense fallback={t('hint.thinking')}>
            {t('hint.given')}{' '}
            <b>
              <MoveSummary {...view} action={stage} />
            </b>
          </Suspense>
        )}
      </p>
      <div>
        {stage === 'warning' && (
          <button type="button" className={styles.accept} onClick={onAccept}>
            {t('hint.accept')}
          </button>
        )}
        <button type="button" aria-label={t('hint.dismiss')} onClick={onDismiss}>
          <Glyph name="close" size={16} />
        </button>
      </div>
    </section>
  );
}
