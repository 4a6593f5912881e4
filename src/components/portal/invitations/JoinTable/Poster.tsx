import type { ReactElement } from 'react';
import { GAMES } from '../../../../catalogue/games';
import type { InvitedTable } from '../../../../protocol/invitation';
import { GameArt } from '../../../frame/GameArt/GameArt';
import { usePortalText } from '../../../language/catalogue';
import { PlayerMark } from '../../../ui/PlayerMark/PlayerMark';
import { usePlayerName } from '../../text/common';
import { INVITATION_TEXT } from '../../text/invitations/text';
import styles from './JoinTable.module.scss';

/** The game, its host, and who is there already. */
export function Poster({ table }: { table: InvitedTable }): ReactElement {
  const t = usePortalText(INVITATION_TEXT);
  const nameOf = usePlayerName();
  const { gamekey, host, seats, players, status } = table;
  const { title, minutes } = GAMES[gamekey];
  return (
    <div className={styles.table}>
      <div className={styles.poster}>
        <GameArt gamekey={gamekey} ratio={1.4} className={styles.art} />
        <h1>
          <small>{host ? t.rich('invitedBy', { host }) : t('invited')}</small> {title}
        </h1>
        {minutes && table.pace !== 'slow' && <p>{t('facts', { seats, minutes })}</p>}
      </div>
      <div className={styles.players}>
        <ul aria-label={t('seated')}>
          {players.map(({ username, color }) => (
            <li key={color}>
              <PlayerMark color={color} /> <bdi>{nameOf(username)}</bdi>
            </li>
          ))}
        </ul>
        {status === 'open' && <p>{t('free', { count: seats - players.length })}</p>}
      </div>
    </div>
  );
}
