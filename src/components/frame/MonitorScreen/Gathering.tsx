import type { ReactElement } from 'react';
import { GAMES } from '../../../catalogue/games';
import { range } from '../../../catalogue/lists';
import type { GameKey } from '../../../protocol/games';
import { type GameState, playersOf } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import { GameArt } from '../GameArt/GameArt';
import { PlayerName } from '../PlayerName/PlayerName';
import { TableOptions } from '../TableOptions';
import { useText } from '../text';
import { FullTableCard, type Invitation, InvitationCard } from './Invitation';
import styles from './MonitorScreen.module.scss';

interface Props {
  gamekey: GameKey;
  state: GameState;
  invitation?: Invitation;
  backHref?: string;
  onStart?: () => void;
}

/** Before the game: the code to scan, and the seats as they fill. */
export function Gathering({ gamekey, state, invitation, backHref, onStart }: Props): ReactElement {
  const t = useText();
  const players = playersOf(state);
  const canStart = state.table?.canStart && onStart;
  const isFull = players.length === state.table?.seats;
  const expected = players.filter((player) => player.expected).map(({ username }) => username);
  const filling =
    players.length === 0 ? t('tv.nobody') : isFull ? t('tv.everybody') : t('tv.botsFill');
  return (
    <div className={styles.gathering}>
      <div className={styles.poster}>
        <GameArt gamekey={gamekey} ratio={2.5} sunAt={0.68} className={styles.art} />
        <h2>{GAMES[gamekey].title}</h2>
        <TableOptions gamekey={gamekey} options={state.table?.options} className={styles.options} />
        <ul className={styles.seats} aria-label={t('tv.seats')}>
          {range(state.table?.seats ?? players.length).map((seat) => {
            const player = players[seat];
            return (
              <li key={seat} data-free={!player || player.expected}>
                {player ? (
                  <PlayerName state={state} userId={player.userId} markSize={30} />
                ) : (
                  t('tv.freeSeat')
                )}
              </li>
            );
          })}
        </ul>
        <div className={styles.buttons}>
          <p>{expected.length > 0 ? t('intro.expected', { names: t.and(expected) }) : filling}</p>
          {backHref && <Button href={backHref}>{t('back')}</Button>}
          {canStart && (
            <Button
              variant="primary"
              data-first={expected.length === 0 || undefined}
              onClick={onStart}
            >
              {t('intro.start')}
            </Button>
          )}
        </div>
      </div>
      {invitation &&
        (isFull ? <FullTableCard {...invitation} /> : <InvitationCard {...invitation} />)}
    </div>
  );
}
