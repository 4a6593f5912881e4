import type { ReactElement } from 'react';
import type { RankedGuest } from '../../../protocol/hunt';
import { HuntPage } from '../HuntPage/HuntPage';
import { formatPercent } from '../percent';
import styles from './HuntRanking.module.scss';

export interface HuntRankingProps {
  /** The best first. */
  guests: readonly RankedGuest[];
  /** The guest who is looking. */
  username: string;
  /** Asks to leave the page, from the arrow in its header. */
  onBack: () => void;
}

export function HuntRanking({ guests, username, onBack }: HuntRankingProps): ReactElement {
  return (
    <HuntPage title="Classement" kicker="Qui mène la chasse ?" onBack={onBack}>
      <table className={styles.ranking}>
        <thead>
          <tr>
            <th scope="col">Rang</th>
            <th scope="col">Joueur</th>
            <th scope="col">Progression</th>
          </tr>
        </thead>
        <tbody>
          {guests.map((guest, at) => (
            <tr key={guest.username} aria-current={guest.username === username}>
              <td>
                <span data-rank={at + 1}>{at + 1}</span>
              </td>
              <td>
                {guest.username}
                {guest.username === username && ' (vous)'}
              </td>
              <td>{formatPercent(guest.progress)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </HuntPage>
  );
}
