import type { ReactElement } from 'react';
import { GAMES } from '../../../../catalogue/games';
import type { GameKey } from '../../../../protocol/games';
import { GameArt } from '../../../frame/GameArt/GameArt';
import { usePortalText } from '../../../language/catalogue';
import { themeAttributes } from '../../../ui/Theme/tokens';
import { LOBBY_TEXT } from '../../text/lobby/text';
import styles from './GameBox.module.scss';

export interface GameBoxProps {
  gamekey: GameKey;
}

/** A game's box, as it stands on the lobby's shelf. */
export function GameBox({ gamekey }: GameBoxProps): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  const { title, minSeats, maxSeats } = GAMES[gamekey];
  return (
    <span
      className={styles.box}
      {...themeAttributes(gamekey)}
      data-long={title.length > 13 || undefined}
    >
      <GameArt gamekey={gamekey} ratio={1.1} className={styles.art} />
      <b>{title}</b> <small>{t('seatRange', { min: minSeats, max: maxSeats })}</small>
    </span>
  );
}
