import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { cardName } from '../../../catalogue/terraforming/cards';
import type { TerraformingPlayer, TerraformingState } from '../../../protocol/terraforming';
import { colorOf, nameOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { Holdings } from '../ResourceStrip/ResourceStrip';
import styles from './MarsBoard.module.scss';

export interface PlayerPositionProps {
  state: TerraformingState;
  player: TerraformingPlayer;
}

/** All that the table knows of a player. */
export function PlayerPosition({ state, player }: PlayerPositionProps): ReactElement {
  const { userId, corporation, handSize, rating, passed } = player;
  const name = nameOf(state, userId);
  const isAwaited = state.awaited?.includes(userId);
  const status = isAwaited ? 'À son tour' : passed && state.board?.stage === 'actions' && 'A passé';
  return (
    <li className={styles.player} data-awaited={isAwaited || undefined}>
      <div className={styles.identity}>
        <PlayerMark color={colorOf(state, userId)} />
        <p>
          <bdi>{name}</bdi>
          <small>
            {plural(handSize, 'carte')}
            {corporation && ` · ${cardName(corporation)}`}
          </small>
        </p>
        <b className={styles.rating}>
          <small>NT</small> {rating}
        </b>
      </div>
      {status && <b className={styles.status}>{status}</b>}
      <Holdings player={player} label={`Ressources de ${name}`} layout="stacked" />
    </li>
  );
}
