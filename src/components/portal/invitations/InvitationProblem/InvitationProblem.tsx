import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { JOIN_PATH } from '../../../../protocol/invitation';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { CallError, type CallErrorProps } from '../../accounts/CallError/CallError';
import { Sheet } from '../../layout/Sheet/Sheet';
import { INVITATION_TEXT } from '../../text/invitations/text';

export type InvitationProblemProps = Pick<CallErrorProps, 'code' | 'onRetry'>;

/** For an invitation that is wrong, renewed or used up, or that could not be looked up. */
export function InvitationProblem(error: InvitationProblemProps): ReactElement {
  const t = usePortalText(INVITATION_TEXT);
  return (
    <Sheet title={t('problem')} subject={gameIcon('envelope')}>
      <CallError {...error} />
      <Button href={JOIN_PATH}>{t('otherCode')}</Button>
    </Sheet>
  );
}
