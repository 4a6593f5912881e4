import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { ViewProps } from '../game';
import { useText } from '../text';
import styles from './Journal.module.scss';
import { Sentence } from './Sentence';

export interface JournalProps extends ViewProps {
  /** Shown under the title: the card just played. */
  children?: ReactNode;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** What happened, latest first. What was done to the viewer is marked. */
export function Journal({ state, userId, children, className }: JournalProps): ReactElement {
  const t = useText();
  const entries = [...(state.log ?? [])].reverse();
  return (
    <div
      role="group"
      aria-label={t('journal.title')}
      tabIndex={0}
      className={clsx(styles.journal, className)}
    >
      <h3>{t('journal.title')}</h3>
      {children}
      {entries.length === 0 && <p>{t('journal.empty')}</p>}
      <ol>
        {entries.map((entry) => (
          <li key={entry.id} data-narration={entry.userId === undefined || undefined}>
            <Sentence state={state} entry={entry} />
            {entry.targets?.includes(userId) && <em> · {t('journal.concernsYou')}</em>}
          </li>
        ))}
      </ol>
    </div>
  );
}
