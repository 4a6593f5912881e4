import type { ReactElement } from 'react';
import type { Action } from '../../../protocol/action';
import { type GameState, playersOf } from '../../../protocol/state';
import type { Game } from '../game';
import { Journal } from '../Journal/Journal';
import { Sentence } from '../Journal/Sentence';
import { PlayerName } from '../PlayerName/PlayerName';
import { Presence } from '../Presence/Presence';
import { useText } from '../text';
import { TimeLeft } from '../TimeLeft/TimeLeft';
import { FollowingCard, type Invitation } from './Invitation';
import styles from './MonitorScreen.module.scss';

/** A card stays up for as long as its entry is among the latest few. */
const FEATURED_FOR = 12;

interface Props<S extends GameState, A extends Action> {
  game: Game<S, A>;
  state: S;
  invitation?: Invitation;
}

export function MonitorBoard<S extends GameState, A extends Action>({
  game: { Board, TelevisionBoard = Board, JournalCard },
  state,
  invitation,
}: Props<S, A>): ReactElement {
  const t = useText();
  const people = playersOf(state).filter(({ bot, connected }) => !bot && connected !== undefined);
  const featured = state.log?.slice(-FEATURED_FOR).findLast((entry) => entry.card !== undefined);
  return (
    <div className={styles.playing}>
      {/* A game's styles may lay its board out differently under this attribute. */}
      <div className={styles.board} data-television>
        <h2>{t('board')}</h2>
        {TelevisionBoard && <TelevisionBoard state={state} userId="" />}
      </div>
      <div className={styles.side} data-spot="journal">
        <p className={styles.awaited} role="status">
          {t('waiting.for')}{' '}
          {state.awaited?.map((userId) => (
            <span key={userId} className={styles.player}>
              <PlayerName state={state} userId={userId} />
              <TimeLeft state={state} owner={userId} className={styles.time} />
            </span>
          ))}
        </p>
        {people.length > 0 && (
          <ul className={styles.people} aria-label={t('intro.seated')}>
            {people.map(({ userId }) => (
              <li key={userId} className={styles.player}>
                <PlayerName state={state} userId={userId} />
                <Presence state={state} owner={String(userId)} />
              </li>
            ))}
          </ul>
        )}
        <Journal state={state} userId="" className={styles.journal}>
          {JournalCard && featured?.card !== undefined && (
            <div key={featured.id} className={styles.featured}>
              <JournalCard id={featured.card} />
              <p>
                <Sentence state={state} entry={featured} />
              </p>
            </div>
          )}
        </Journal>
        {invitation && <FollowingCard {...invitation} />}
      </div>
    </div>
  );
}
