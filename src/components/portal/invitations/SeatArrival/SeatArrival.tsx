import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { CallError } from '../../accounts/CallError/CallError';
import { Sheet } from '../../layout/Sheet/Sheet';
import { INVITATION_TEXT } from '../../text/invitations/text';

export interface SeatArrivalProps {
  /** Who is signed in on this device, and would be no more. */
  replacedName?: string;
  /** Marks the button busy while the server answers. */
  isPending?: boolean;
  /** The code of the last failure. */
  error?: string;
  /** Called by the main button, to take the seat on this device. */
  onConfirm: () => void;
}

/** Where a guest's seat arrives. It waits for a press, so that a link's preview does not spend it. */
export function SeatArrival({
  replacedName,
  isPending,
  error,
  onConfirm,
}: SeatArrivalProps): ReactElement {
  const t = usePortalText(INVITATION_TEXT);
  return (
    <Sheet title={t('arrival')} subject={gameIcon('meeple')} sky="teal">
      <p>{t('arrivalHelp')}</p>
      {replacedName && (
        <Notice tone="warning">{t.rich('arrivalReplaces', { name: replacedName })}</Notice>
      )}
      {error && <CallError code={error} />}
      <Button variant="primary" aria-busy={isPending} onClick={onConfirm}>
        {t('arrive')}
      </Button>
    </Sheet>
  );
}
