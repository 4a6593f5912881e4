import { type ReactElement, useContext, useState } from 'react';
import { Button } from '../../../ui/Button/Button';
import { Confirmation } from '../../../ui/Confirmation/Confirmation';
import { LanguageContext, useText } from '../../text/language';
import { LOBBY_TEXT } from '../../text/lobby';

export interface LeaveButtonProps {
  /** The player is the last person at a game under way, which would be abandoned. */
  closesGame?: boolean;
  /** Called once the player has confirmed. */
  onLeave: () => void;
}

export function LeaveButton({ closesGame, onLeave }: LeaveButtonProps): ReactElement {
  const text = useText(LOBBY_TEXT);
  const language = useContext(LanguageContext);
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {text.leave}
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
          {closesGame ? text.abandonQuestion : text.leaveQuestion}
        </Confirmation>
      )}
    </>
  );
}
