import type { ReactElement } from 'react';
import { QrCode } from '../../ui/QrCode/QrCode';
import styles from './MonitorScreen.module.scss';

export interface Invitation {
  /** The table's address, as a phone can reach it. */
  url: string;
  /** What can be typed in the lobby instead. */
  code: string;
}

export function InvitationCard({
  url,
  code,
  size,
}: Invitation & { size: 'large' | 'small' }): ReactElement {
  return (
    <div className={styles.invitation} data-size={size}>
      <QrCode text={url} label="Code QR de la table" size={size === 'large' ? 340 : 96} />
      <p>
        <b>Rejoindre la table</b>{' '}
        <span>
          {size === 'large'
            ? `Scannez, ou tapez ce code sur ${new URL(url).host}`
            : 'Scannez le code'}
        </span>{' '}
        <strong>{code}</strong>
      </p>
    </div>
  );
}
