import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { gameTitle } from '../../gameTitle';
import { useText } from '../../text/language';
import { LOBBY_TEXT } from '../../text/lobby';

export interface LostGameProps {
  gamekey: string;
  onDismiss: () => void;
}

/** Tells a player that their game can no longer be read. */
export function LostGame({ gamekey, onDismiss }: LostGameProps): ReactElement {
  const text = useText(LOBBY_TEXT);
  return (
    <Notice
      tone="error"
      action={
        <Button size="small" variant="paper" onClick={onDismiss}>
          {text.understood}
        </Button>
      }
    >
      {text.lostGame(gameTitle(gamekey))}
    </Notice>
  );
}
