import type { ReactElement } from 'react';
import type { Id } from '../../../protocol/action';
import type { GameState } from '../../../protocol/state';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { colorOf, nameOf } from '../players';
import styles from './PlayerName.module.scss';

export interface PlayerNameProps {
  /** Any state that lists the player in `networkPlayers`. */
  state: GameState;
  /** The id of the player to name, who need not be the viewer. */
  userId: Id;
  /** The size of the mark, in pixels. */
  markSize?: number;
}

/** A player's mark and name. A name too long for its place is cut short. */
export function PlayerName({ state, userId, markSize }: PlayerNameProps): ReactElement {
  return (
    <span className={styles.player}>
      <PlayerMark color={colorOf(state, userId)} size={markSize} />
      <bdi>{nameOf(state, userId)}</bdi>
    </span>
  );
}
