import clsx from 'clsx';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import {
  isCorner,
  materialAt,
  SIDE_LENGTH,
  sideOf,
  TRACK,
} from '../../../catalogue/heliopolis/track';
import { at } from '../../../catalogue/lists';
import type { HeliopolisState } from '../../../protocol/heliopolis';
import { colorOf, nameOf } from '../../frame/players';
import { Icon } from '../../ui/Icon/Icon';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { PLAYER_MARKS } from '../../ui/PlayerMark/shapes';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { CASE_LOOKS, GOOD_LOOKS } from '../pieces/pieces';
import { useText } from '../text';
import { barrackOwner } from '../view';
import styles from './Track.module.scss';

export interface TrackProps {
  /** A state with a board. */
  state: HeliopolisState;
  /** What stands in the middle. It may size itself by the container named `track`. */
  children?: ReactNode;
  className?: string;
}

/** Clockwise around a square grid, from its top left corner. */
export function cellOf(caseNumber: number): CSSProperties {
  const along = (caseNumber % SIDE_LENGTH) + 1;
  const last = SIDE_LENGTH + 1;
  const back = last + 1 - along;
  const cells = [`1 / ${along}`, `${along} / ${last}`, `${last} / ${back}`, `${back} / 1`];
  return { gridArea: at(cells, sideOf(caseNumber)) };
}

function Case({ state, caseNumber }: { state: HeliopolisState; caseNumber: number }): ReactElement {
  const t = useText();
  const type = at(TRACK, caseNumber);
  const { color, icon } = CASE_LOOKS[type];
  const owner = barrackOwner(state, caseNumber);
  const pawns = state.board?.pawns.filter((pawn) => pawn.caseNumber === caseNumber) ?? [];
  return (
    <li
      className={styles.case}
      style={{ ...cellOf(caseNumber), background: color }}
      data-side={sideOf(caseNumber)}
      data-spot={`square:${caseNumber}`}
      data-corner={isCorner(caseNumber) || undefined}
    >
      <span className={styles.number}>{caseNumber}</span>
      <VisuallyHidden> {t(`case.${type}`)}</VisuallyHidden>
      <Icon
        src={type === 'PROD' ? GOOD_LOOKS[materialAt(caseNumber)].icon : icon}
        className={styles.icon}
      />
      {owner !== undefined && (
        <span
          className={styles.barrack}
          data-spot={`barrack:${caseNumber}`}
          style={{ borderColor: PLAYER_MARKS[colorOf(state, owner)].fill }}
        >
          <PlayerMark
            color={colorOf(state, owner)}
            label={t('board.barrack', { player: nameOf(state, owner) })}
          />
        </span>
      )}
      <span className={styles.pawns} data-count={pawns.length}>
        {pawns.map(({ userId }) => (
          <span key={userId} data-spot={`pawn:${userId}`}>
            <PlayerMark
              disc
              color={colorOf(state, userId)}
              label={t('board.pawn', { player: nameOf(state, userId) })}
            />
          </span>
        ))}
      </span>
    </li>
  );
}

/** The forty cases, with their pawns, and their barracks pitched on the inner side. */
export function Track({ state, children, className }: TrackProps): ReactElement {
  const t = useText();
  return (
    <div className={clsx(styles.track, className)}>
      <ol className={styles.cases} aria-label={t('board.track')}>
        {TRACK.map((_type, caseNumber) => (
          <Case key={caseNumber} state={state} caseNumber={caseNumber} />
        ))}
      </ol>
      <div className={styles.middle}>{children}</div>
    </div>
  );
}
