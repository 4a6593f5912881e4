import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { NOTICE_TEXT } from '../../../notices/text';
import { Button } from '../../../ui/Button/Button';
import { Notice } from '../../../ui/Notice/Notice';
import { Sheet } from '../../layout/Sheet/Sheet';
import { CallError } from '../CallError/CallError';

export interface StopMailProps {
  /** What was chosen on this page, once the server has it. */
  mail?: 'on' | 'off';
  /** The code of the last failure. */
  error?: string;
  /** Given false to stop the messages, and true to have them again. */
  onChange: (isOn: boolean) => void;
}

/** Where a turn mail's link leads. It asks first, since a mail scanner opens every link. */
export function StopMail({ mail, error, onChange }: StopMailProps): ReactElement {
  const t = usePortalText(NOTICE_TEXT);
  const isOff = mail === 'off';
  return (
    <Sheet title={t('stop.title')} subject={gameIcon('mailbox')} sky="teal">
      {error === 'InvalidToken' ? (
        <Notice tone="error">{t('stop.badLink')}</Notice>
      ) : (
        <>
          {mail ? <Notice tone="success">{t(`stop.${mail}`)}</Notice> : <p>{t('stop.question')}</p>}
          {error && <CallError code={error} />}
          <Button variant={mail ? 'secondary' : 'primary'} onClick={() => onChange(isOff)}>
            {isOff ? t('stop.resume') : t('stop.confirm')}
          </Button>
        </>
      )}
      <p>{t('stop.elsewhere')}</p>
    </Sheet>
  );
}
