import type { ReactElement } from 'react';
import { RESOURCES, stockOf } from '../../../protocol/heliopolis';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { Token } from '../../ui/Token/Token';
import { Amount, CASE_LOOKS } from '../pieces/pieces';
import { useText } from '../text';
import type { HeliopolisViewProps } from '../view';
import styles from './Standings.module.scss';

/** Every player's public position, in turn order. */
export function Standings({ state }: HeliopolisViewProps): ReactElement {
  const t = useText();
  return (
    <ol className={styles.standings} aria-label={t('board.players')}>
      {state.board?.pawns.map(({ userId, score, faith, rubies, barracks, handSize }) => {
        const player = state.players?.[userId];
        const isAwaited = state.awaited?.includes(userId);
        return (
          <li key={userId} data-spot={`seat:${userId}`} data-awaited={isAwaited || undefined}>
            <p className={styles.name}>
              <PlayerName state={state} userId={userId} />
              {isAwaited && <em>{t('board.playing')}</em>}
              <Amount good="POINTS" count={score} spot={`POINTS:${userId}`} />
            </p>
            <p className={styles.counts}>
              {RESOURCES.map((resource) => (
                <Amount
                  key={resource}
                  good={resource}
                  count={stockOf(player, resource)}
                  spot={`${resource}:${userId}`}
                />
              ))}
              <Amount good="FAITH" count={faith} spot={`FAITH:${userId}`} />
              <Amount good="RUBY" count={rubies} spot={`RUBY:${userId}`} />
              <b>
                {barracks.length} <Token {...CASE_LOOKS.BARRACKS} label={t('board.barracks')} />
              </b>
              <b>
                {player?.buildings?.length ?? 0}{' '}
                <Token {...CASE_LOOKS.CONSTRUCTION} label={t('board.buildings')} />
              </b>
              <Amount good="CARD" count={handSize} />
            </p>
          </li>
        );
      })}
    </ol>
  );
}
