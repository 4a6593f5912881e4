import type { ReactElement } from 'react';
import { idsOf } from '../../../protocol/heliopolis';
import { HeliopolisCard } from '../HeliopolisCard/HeliopolisCard';
import { Amount } from '../pieces/pieces';
import { Standings } from '../Standings/Standings';
import { useText } from '../text';
import { Track } from '../Track/Track';
import type { HeliopolisViewProps } from '../view';
import { Eclipse } from './Eclipse';
import styles from './HeliopolisBoard.module.scss';

/** PLATEAU: the track around the Eclipse and the river, and every player's position. */
export function HeliopolisBoard(view: HeliopolisViewProps): ReactElement | null {
  const t = useText();
  const { state } = view;
  if (!state.board) return null;
  const { round, eclipse, eclipseSize } = state.board;
  return (
    <div className={styles.board}>
      <Track state={state} className={styles.track}>
        <Eclipse steps={eclipse} size={eclipseSize} className={styles.eclipse} />
        <p className={styles.caption}>
          {t.rich('board.status', { step: eclipse, size: eclipseSize, round })}
        </p>
        <ol className={styles.river} aria-label={t('tab.river')}>
          {idsOf(state.river).map((id, position) => (
            <li key={position} data-spot={`river:${id}`}>
              <HeliopolisCard id={id} thumbnail />
              <Amount good="GOLD" count={position} />
            </li>
          ))}
        </ol>
      </Track>
      <Standings {...view} />
    </div>
  );
}
