import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Notice } from '../../../ui/Notice/Notice';
import { Sheet } from '../../layout/Sheet/Sheet';
import { CodeForm, type CodeFormProps } from '../../lobby/CodeForm/CodeForm';
import { INVITATION_TEXT } from '../../text/invitations/text';

export interface JoinByCodeProps extends CodeFormProps {
  /** Why a table sent the person here. */
  message?: string;
}

/** Where anyone types an invitation's short code. */
export function JoinByCode({ message, ...form }: JoinByCodeProps): ReactElement {
  const t = usePortalText(INVITATION_TEXT);
  return (
    <Sheet title={t('join')} subject={gameIcon('tabletop-players')} sky="ember">
      {message && <Notice tone="warning">{message}</Notice>}
      <p>{t('joinHelp')}</p>
      <CodeForm {...form} />
    </Sheet>
  );
}
