import type { ReactElement } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { gameTitle } from '../../gameTitle';
import { LOBBY_TEXT } from '../../text/lobby/text';

export interface LostGameProps {
  /** Picks the title that the notice names. */
  gamekey: string;
  /** Called by the notice's button, once it has been read. */
  onDismiss: () => void;
}

/** Tells a player that their game can no longer be read. */
export function LostGame({ gamekey, onDismiss }: LostGameProps): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  return (
    <Notice
      tone="error"
      action={
        <Button size="small" variant="paper" onClick={onDismiss}>
          {t('understood')}
        </Button>
      }
    >
      {t('lostGame', { game: gameTitle(gamekey) })}
    </Notice>
  );
}
