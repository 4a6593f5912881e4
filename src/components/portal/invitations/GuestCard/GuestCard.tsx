import type { ReactElement } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { CopyButton, type CopyButtonProps } from '../../../room/CopyButton/CopyButton';
import { Button } from '../../../ui/Button/Button';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { QrCode } from '../../../ui/QrCode/QrCode';
import { CallError } from '../../accounts/CallError/CallError';
import { Block } from '../../layout/Block/Block';
import { InPortalLanguage } from '../../text/InPortalLanguage';
import { INVITATION_TEXT } from '../../text/invitations/text';
import styles from './GuestCard.module.scss';

export interface GuestCardProps extends Pick<CopyButtonProps, 'onCopy'> {
  /** The name that the card greets. */
  username: string;
  /** Where the link that creates an account leads. */
  signUpHref: string;
  /** The link that moves the seat, once it has been asked for. */
  transferUrl?: string;
  /** The code of the failure to get it. */
  error?: string;
  /** Asks for a link that carries the guest's seat to another device. */
  onTransfer: () => void;
}

/** What a guest can do about having no account: make one, or take their seat to another device. */
export function GuestCard({
  username,
  signUpHref,
  transferUrl,
  error,
  onTransfer,
  onCopy,
}: GuestCardProps): ReactElement {
  const t = usePortalText(INVITATION_TEXT);
  return (
    <Block boxed title={t.rich('hello', { name: username })} className={styles.card}>
      <p>{t('asGuest')}</p>
      <div className={styles.buttons}>
        <Button size="small" grow href={signUpHref}>
          {t('signUp')}
        </Button>
        <Button size="small" grow onClick={onTransfer}>
          <Glyph name="phone" /> {t('move')}
        </Button>
      </div>
      {error && <CallError code={error} />}
      {transferUrl && (
        <div className={styles.handover}>
          <QrCode text={transferUrl} label={t('moveQr')} size={200} />
          <div className={styles.buttons}>
            <p role="status">{t('moveHelp')}</p>
            <InPortalLanguage>
              <CopyButton url={transferUrl} onCopy={onCopy} />
            </InPortalLanguage>
          </div>
        </div>
      )}
    </Block>
  );
}
