import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { playerOf } from '../../../protocol/state';
import { Icon } from '../../ui/Icon/Icon';
import type { ViewProps } from '../game';
import { PlayerName } from '../PlayerName/PlayerName';
import { Presence } from '../Presence/Presence';
import { useText } from '../text';
import styles from './Waiting.module.scss';

/** Shown while the viewer has no action: who the table is waiting for. */
export function Waiting({ state, userId }: ViewProps): ReactElement {
  const t = useText();
  const awaited = state.awaited ?? [];
  const isSpectator = state.table !== undefined && !playerOf(state, userId);
  const remark = state.table?.pace === 'slow' ? t('waiting.later') : t('waiting.notYourTurn');
  return (
    <div className={styles.waiting}>
      <Icon src={gameIcon('sands-of-time')} size={28} />
      <div className={styles.text}>
        {awaited.length > 0 && (
          <p className={styles.awaited}>
            {t('waiting.for')}{' '}
            {awaited.map((id) => (
              <span key={id} className={styles.player}>
                <PlayerName state={state} userId={id} markSize={18} />
                <Presence state={state} owner={id} isWorded={awaited.length === 1} />
              </span>
            ))}
          </p>
        )}
        <p className={styles.remark}>{isSpectator ? t('waiting.watching') : remark}</p>
      </div>
    </div>
  );
}
