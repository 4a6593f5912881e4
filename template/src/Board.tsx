import type { ReactElement } from 'react';
import { PlayerName, Section, useWords, type ViewProps } from 'tablee';
import { idOf } from './cards';
import { game } from './game';
import styles from './game.module.css';
import { PlayingCard } from './PlayingCard';
import type { View } from './wire';

export function Trick({ state, of }: { state: View; of: 'trick' | 'lastTrick' }): ReactElement {
  const t = useWords(game);
  return (
    <Section title={t(of)} empty={state.board[of].length === 0 && t('noCard')}>
      <div className={styles.cards}>
        {state.board[of].map(({ userId, card }) => (
          <figure key={idOf(card)}>
            <PlayingCard card={card} />
            <figcaption>
              <PlayerName state={state} userId={userId} />
            </figcaption>
          </figure>
        ))}
      </div>
    </Section>
  );
}

/** What everyone may see: the television, and a phone's last tab. */
export function Board({ state }: ViewProps<View>): ReactElement {
  const t = useWords(game);
  return (
    <div className={styles.board}>
      <Section title={t('scores')}>
        <div className={styles.scores}>
          {state.board.players.map(({ userId, coins }) => (
            <p key={userId}>
              <PlayerName state={state} userId={userId} /> <b>{coins}</b>
            </p>
          ))}
        </div>
      </Section>
      <Trick state={state} of="trick" />
      <Trick state={state} of="lastTrick" />
    </div>
  );
}
