import type { ReactElement } from 'react';
import type { ViewProps } from '../game';
import { Sentence } from '../Journal/Sentence';
import styles from './News.module.scss';

const MOST_ALERTS = 2;

/** The last thing that happened, and what was done to the viewer since their own last move. */
export function News({ state, userId }: ViewProps): ReactElement | null {
  const { log } = state;
  if (!log) return null;
  const sinceMyMove = log.slice(log.findLastIndex((entry) => entry.userId === userId) + 1);
  const alerts = sinceMyMove.filter((entry) => entry.targets?.includes(userId)).slice(-MOST_ALERTS);
  const entries = [...new Set([...alerts, ...log.slice(-1)])];
  return (
    <div className={styles.news} role="log" aria-label="Derniers coups">
      {entries.map((entry) => (
        <p key={entry.id} data-alert={alerts.includes(entry) || undefined}>
          <Sentence state={state} entry={entry} />
        </p>
      ))}
    </div>
  );
}
