import { type ReactElement, use, useState } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { LanguageContext } from '../../../language/contexts';
import { Button } from '../../../ui/Button/Button';
import { Confirmation } from '../../../ui/Confirmation/Confirmation';
import { LOBBY_TEXT } from '../../text/lobby/text';

export interface LeaveButtonProps {
  /** The player is the last person at a game under way, which would be abandoned. */
  closesGame?: boolean;
  /** Called once the player has confirmed. */
  onLeave: () => void;
}

export function LeaveButton({ closesGame, onLeave }: LeaveButtonProps): ReactElement {
  const t = usePortalText(LOBBY_TEXT);
  const language = use(LanguageContext);
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {t('leave')}
      </Button>
      {isAsking && (
        <Confirmation
          lang={language}
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            onLeave();
          }}
        >
          {closesGame ? t('abandonQuestion') : t('leaveQuestion')}
        </Confirmation>
      )}
    </>
  );
}
