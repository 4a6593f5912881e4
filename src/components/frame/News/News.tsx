import type { ReactElement } from 'react';
import type { ViewProps } from '../game';
import { Sentence } from '../Journal/Sentence';
import { useText } from '../text';
import { alertsIn } from './alerts';
import { MoreAlerts } from './MoreAlerts';
import styles from './News.module.scss';
import { useReading } from './useReading';

const MOST_ALERTS = 2;

/** The last thing that happened, and what was done to the viewer since their own last move. */
export function News(view: ViewProps): ReactElement | null {
  const t = useText();
  const { state } = view;
  const alerts = alertsIn(state.log ?? [], useReading(view));
  if (!state.log) return null;
  const entries = [...new Set([...alerts.slice(-MOST_ALERTS), ...state.log.slice(-1)])];
  const hidden = alerts.filter((alert) => !entries.includes(alert));
  return (
    <div className={styles.news} role="log" aria-label={t('news.title')}>
      {hidden.length > 0 && <MoreAlerts state={state} alerts={alerts} hidden={hidden.length} />}
      {entries
        .sort((a, b) => a.id - b.id)
        .map((entry) => (
          <p key={entry.id} data-alert={alerts.includes(entry) || undefined}>
            <Sentence state={state} entry={entry} />
          </p>
        ))}
    </div>
  );
}
