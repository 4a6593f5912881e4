import type { ReactElement } from 'react';
import { invitationPath, JOIN_PATH } from '../../../protocol/invitation';
import { codeOf } from '../../../protocol/socket';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { QrCode } from '../../ui/QrCode/QrCode';
import { CopyButton, type CopyButtonProps } from '../CopyButton/CopyButton';
import { useRoomText } from '../text';
import styles from './InvitationCard.module.scss';

export interface Sharing extends Pick<CopyButtonProps, 'onCopy'> {
  /** The site's address as friends reach it, without a final slash. */
  origin: string;
  /** Whether people with no account may come. */
  takesGuests?: boolean;
  /** Leave it out where the browser has no share sheet. */
  onShare?: (invitation: { text: string; url: string }) => void;
}

export interface InvitationCardProps extends Sharing {
  /** The table's secret, from which the link and the QR code are made. */
  invite: string;
  /** The game's, for the message that goes with the link. */
  title: string;
}

/** The three ways to a table: its QR code, its short code and its link. */
export function InvitationCard({
  invite,
  title,
  origin,
  takesGuests,
  onShare,
  onCopy,
}: InvitationCardProps): ReactElement {
  const t = useRoomText();
  const url = origin + invitationPath(invite);
  return (
    <section className={styles.card} aria-label={t('invite.title')}>
      <QrCode text={url} label={t('invite.qr')} size={116} />
      <div className={styles.words}>
        <p>{takesGuests ? t('invite.anyone') : t('invite.accounts')}</p>
        <strong translate="no">{codeOf(invite)}</strong>
        <small>{t('invite.code', { address: new URL(origin).host + JOIN_PATH })}</small>
      </div>
      <div className={styles.buttons}>
        {onShare && (
          <Button
            size="small"
            variant="primary"
            grow
            onClick={() => onShare({ text: t('invite.message', { game: title }), url })}
          >
            <Glyph name="share" /> {t('invite.share')}
          </Button>
        )}
        <CopyButton url={url} variant={onShare ? 'paper' : 'primary'} onCopy={onCopy} />
      </div>
    </section>
  );
}
