import type { ReactElement } from 'react';
import { cardName, quantity } from '../../../catalogue/terraforming/words';
import type { TerraformingPlayer, TerraformingState } from '../../../protocol/terraforming';
import { colorOf, nameOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { Holdings } from '../ResourceStrip/ResourceStrip';
import { useText } from '../text';
import styles from './MarsBoard.module.scss';

export interface PlayerPositionProps {
  state: TerraformingState;
  player: TerraformingPlayer;
}

/** All that the table knows of a player. */
export function PlayerPosition({ state, player }: PlayerPositionProps): ReactElement {
  const t = useText();
  const { userId, corporation, handSize, rating, passed } = player;
  const name = nameOf(state, userId);
  const isAwaited = state.awaited?.includes(userId);
  const status = isAwaited
    ? t('board.toPlay')
    : passed && state.board?.stage === 'actions' && t('board.passed');
  return (
    <li
      className={styles.player}
      data-awaited={isAwaited || undefined}
      data-spot={`seat:${userId}`}
    >
      <div className={styles.identity}>
        <PlayerMark color={colorOf(state, userId)} />
        <p>
          <bdi>{name}</bdi>
          <small>
            {quantity(t, handSize, 'card')}
            {corporation && <bdi> · {cardName(t, corporation)}</bdi>}
          </small>
        </p>
        <b className={styles.rating} data-spot={`rating:${userId}`}>
          <small>{t('rating')}</small> <span data-counter>{rating}</span>
        </b>
      </div>
      {status && <b className={styles.status}>{status}</b>}
      <Holdings player={player} label={t('board.resources', { name })} layout="stacked" />
    </li>
  );
}
