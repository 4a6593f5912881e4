import type { ReactElement } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { gameTitle } from '../../gameTitle';
import { LOBBY_TEXT } from '../../text/lobby/text';

export interface LostGameProps {
  /** Picks the title that the notice names. */
  gamekey: string;
  /** It was an admin who closed it. */
  closedByAdmin?: boolean;
  /** Called by the notice's button, once it has been read. */
  onDismiss: () => void;
}

/** Tells a player that their game can no longer be read, or was closed while they were away. */
export function LostGame({ gamekey, closedByAdmin, onDismiss }: LostGameProps): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  return (
    <Notice
      tone={closedByAdmin ? 'warning' : 'error'}
      action={
        <Button size="small" variant="paper" onClick={onDismiss}>
          {t('understood')}
        </Button>
      }
    >
      {t(closedByAdmin ? 'closedGame' : 'lostGame', { game: gameTitle(gamekey) })}
    </Notice>
  );
}
