import type { ReactElement, ReactNode } from 'react';
import { playerOf } from '../../../protocol/state';
import { Glyph } from '../../ui/Glyph/Glyph';
import type { ViewProps } from '../game';
import { Panel } from '../Panel/Panel';
import { useText } from '../text';
import styles from './PlayedMove.module.scss';

export interface PlayedMoveProps extends ViewProps {
  /** The move's confirmation, as it was asked. Nothing when the decision went unanswered. */
  children?: ReactNode;
}

/** In a replay: what the viewer's seat played, with nothing to press. */
export function PlayedMove({ state, userId, children }: PlayedMoveProps): ReactElement {
  const t = useText();
  const isBot = playerOf(state, userId)?.bot;
  return (
    <Panel eyebrow={t('replay.title')} title={isBot ? t('replay.bots') : t('replay.yours')}>
      {children ? (
        <div className={styles.sheet}>
          <div className={styles.question}>{children}</div>
          <p className={styles.answer}>
            <Glyph name="check" /> {t('replay.confirmed')}
          </p>
        </div>
      ) : (
        <p>{t('replay.changed')}</p>
      )}
    </Panel>
  );
}
