import type { ReactElement, ReactNode } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Notice } from '../../../ui/Notice/Notice';
import { VisuallyHidden } from '../../../ui/VisuallyHidden/VisuallyHidden';
import { SHELL_TEXT } from '../../text/shell/text';
import styles from './Lobby.module.scss';

export interface LobbyProps {
  /** The wide column: the shelf and the tables. */
  children: ReactNode;
  /** The narrow column: the ladder and the history. */
  aside: ReactNode;
  /** Shows a warning that the server cannot be reached. */
  isOffline?: boolean;
  /** Why a table sent the player here, in the reader's language. */
  message?: string;
}

export function Lobby({ children, aside, isOffline, message }: LobbyProps): ReactElement {
  const shell = usePortalText(SHELL_TEXT);
  return (
    <div className={styles.lobby}>
      <VisuallyHidden>
        <h1>{shell('boardGames')}</h1>
      </VisuallyHidden>
      <div className={styles.column}>
        {isOffline && <Notice tone="warning">{shell('offline')}</Notice>}
        {message && <Notice tone="error">{message}</Notice>}
        {children}
      </div>
      <div className={styles.column}>{aside}</div>
    </div>
  );
}
