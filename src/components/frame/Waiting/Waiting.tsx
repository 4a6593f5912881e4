import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { playerOf } from '../../../protocol/state';
import { Icon } from '../../ui/Icon/Icon';
import type { ViewProps } from '../game';
import { PlayerName } from '../PlayerName/PlayerName';
import styles from './Waiting.module.scss';

const NOT_YOUR_TURN =
  "A priori ce n'est pas encore votre tour! (mais y'a p'tet un bug, on sait jamais...)";

/** Shown while the viewer has no action: who the table is waiting for. */
export function Waiting({ state, userId }: ViewProps): ReactElement {
  const awaited = state.awaited ?? [];
  const isSpectator = state.table !== undefined && !playerOf(state, userId);
  return (
    <div className={styles.waiting}>
      <Icon src={gameIcon('sands-of-time')} size={28} />
      <div className={styles.text}>
        {awaited.length > 0 && (
          <p className={styles.awaited}>
            On attend{' '}
            {awaited.map((id) => (
              <PlayerName key={id} state={state} userId={id} markSize={18} />
            ))}
          </p>
        )}
        <p className={styles.remark}>
          {isSpectator ? 'Vous regardez cette partie.' : NOT_YOUR_TURN}
        </p>
      </div>
    </div>
  );
}
