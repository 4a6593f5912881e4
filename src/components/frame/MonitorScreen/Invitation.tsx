import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { Icon } from '../../ui/Icon/Icon';
import { QrCode } from '../../ui/QrCode/QrCode';
import styles from './MonitorScreen.module.scss';

export interface Invitation {
  /** The table's address, as a phone can reach it. */
  url: string;
  /** What can be typed in the lobby instead. */
  code: string;
}

/** Before the start, while a seat is free. */
export function InvitationCard({ url, code }: Invitation): ReactElement {
  return (
    <div className={styles.invitation} data-size="large">
      <QrCode text={url} label="Code QR de la table" size={340} />
      <p>
        <b>Rejoindre la table</b> <span>Scannez, ou tapez ce code sur {new URL(url).host}</span>{' '}
        <strong>{code}</strong>
      </p>
    </div>
  );
}

export function FullTableCard({ code }: Invitation): ReactElement {
  return (
    <div className={styles.invitation} data-size="large">
      <Icon src={gameIcon('tabletop-players')} size={200} />
      <p>
        <b>Table complète</b> <span>Toutes les places de la table {code} sont prises.</span>
      </p>
    </div>
  );
}

/** During the game, the same address gives a player their seat back, and lets others watch. */
export function FollowingCard({ url, code }: Invitation): ReactElement {
  return (
    <div className={styles.invitation} data-size="small">
      <QrCode text={url} label="Code QR de la table" size={96} />
      <p>
        <b>Suivre la partie</b> <span>ou retrouver sa place</span> <strong>{code}</strong>
      </p>
    </div>
  );
}
