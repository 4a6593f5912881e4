import { type ReactElement, useState } from 'react';
import type { GameState, LogEntry } from '../../../protocol/state';
import { useGameText } from '../../language/catalogue';
import { Button } from '../../ui/Button/Button';
import { Dialog } from '../../ui/Dialog/Dialog';
import { COMMON_TEXT } from '../../ui/text';
import { Sentence } from '../Journal/Sentence';
import { useText } from '../text';
import styles from './MoreAlerts.module.scss';

interface MoreAlertsProps {
  state: GameState;
  alerts: readonly LogEntry[];
  /** How many of them the news has no room for. */
  hidden: number;
}

/** Opens the whole list of what was done to the viewer. */
export function MoreAlerts({ state, alerts, hidden }: MoreAlertsProps): ReactElement {
  const common = useGameText(COMMON_TEXT);
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        className={styles.more}
        aria-label={t('news.more', { count: hidden })}
        onClick={() => setOpen(true)}
      >
        +{hidden}
      </Button>
      {isOpen && (
        <Dialog title={t('news.since')} onClose={() => setOpen(false)}>
          <ol className={styles.alerts}>
            {[...alerts]
              .sort((a, b) => a.id - b.id)
              .map((entry) => (
                <li key={entry.id}>
                  <Sentence state={state} entry={entry} />
                </li>
              ))}
          </ol>
          <Button onClick={() => setOpen(false)}>{common('close')}</Button>
        </Dialog>
      )}
    </>
  );
}
