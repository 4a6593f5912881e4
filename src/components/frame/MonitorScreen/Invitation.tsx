import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { Icon } from '../../ui/Icon/Icon';
import { QrCode } from '../../ui/QrCode/QrCode';
import { useText } from '../text';
import styles from './MonitorScreen.module.scss';

export interface Invitation {
  /** The table's address, as a phone can reach it. */
  url: string;
  /** What can be typed instead. */
  code: string;
  /** Where it is typed: the site of `url` by default. */
  typedAt?: string;
}

/** Before the start, while a seat is free. */
export function InvitationCard({
  url,
  code,
  typedAt = new URL(url).host,
}: Invitation): ReactElement {
  const t = useText();
  return (
    <div className={styles.invitation} data-size="large">
      <QrCode text={url} label={t('tv.code')} size={340} />
      <p>
        <b>{t('tv.join')}</b> <span>{t('tv.scan', { host: typedAt })}</span> <strong>{code}</strong>
      </p>
    </div>
  );
}

export function FullTableCard({ code }: Invitation): ReactElement {
  const t = useText();
  return (
    <div className={styles.invitation} data-size="large">
      <Icon src={gameIcon('tabletop-players')} size={200} />
      <p>
        <b>{t('tv.full')}</b> <span>{t('tv.allTaken', { code })}</span>
      </p>
    </div>
  );
}

/** During the game, the same address gives a player their seat back, and lets others watch. */
export function FollowingCard({ url, code }: Invitation): ReactElement {
  const t = useText();
  return (
    <div className={styles.invitation} data-size="small">
      <QrCode text={url} label={t('tv.code')} size={96} />
      <p>
        <b>{t('tv.follow')}</b> <span>{t('tv.rejoin')}</span> <strong>{code}</strong>
      </p>
    </div>
  );
}
