import type { ReactElement, ReactNode } from 'react';
import { Notice } from '../../../ui/Notice/Notice';
import { VisuallyHidden } from '../../../ui/VisuallyHidden/VisuallyHidden';
import { useText } from '../../text/language';
import { SHELL_TEXT } from '../../text/shell';
import styles from './Lobby.module.scss';

export interface LobbyProps {
  /** The wide column: the shelf and the tables. */
  children: ReactNode;
  /** The narrow column: the ladder and the history. */
  aside: ReactNode;
  isOffline?: boolean;
  /** Why a table sent the player here. */
  message?: string;
}

export function Lobby({ children, aside, isOffline, message }: LobbyProps): ReactElement {
  const shell = useText(SHELL_TEXT);
  return (
    <div className={styles.lobby}>
      <VisuallyHidden>
        <h1>{shell.boardGames}</h1>
      </VisuallyHidden>
      <div className={styles.column}>
        {isOffline && <Notice tone="warning">{shell.offline}</Notice>}
        {message && (
          <Notice tone="error">
            <span lang="fr">{message}</span>
          </Notice>
        )}
        {children}
      </div>
      <div className={styles.column}>{aside}</div>
    </div>
  );
}
