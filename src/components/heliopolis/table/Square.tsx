import type { ReactElement } from 'react';
import { BARRACK_GOLD } from '../../../catalogue/heliopolis/figures';
import { isCorner, materialAt, sideOf, TRACK } from '../../../catalogue/heliopolis/track';
import { at } from '../../../catalogue/lists';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { colorOf, nameOf } from '../../frame/players';
import { Icon } from '../../ui/Icon/Icon';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { PLAYER_MARKS } from '../../ui/PlayerMark/shapes';
import { Piece, type PieceProps } from '../../wide/Piece/Piece';
import { caseHint } from '../caseHints';
import { CASE_LOOKS, GOOD_LOOKS } from '../pieces/pieces';
import { useText } from '../text';
import { cellOf } from '../Track/Track';
import { barrackOwner, type HeliopolisViewProps } from '../view';
import styles from './Circuit.module.scss';
import { outlook } from './outlook';
import { useTableText } from './text';

/** Inside the track and behind the square, so that its explanation hides none of those ahead. */
const INWARD = ['bottom-end', 'left-end', 'top-start', 'right-start'] as const;

function About({ square, ...view }: HeliopolisViewProps & { square: number }): ReactElement {
  const [t, w] = [useText(), useTableText()];
  const type = at(TRACK, square);
  const owner = barrackOwner(view.state, square);
  return (
    <>
      <b>{w('square', { number: square, name: t(`case.${type}`) })}</b>
      <p>{caseHint(t, type, view.state.board)}</p>
      {outlook(t, w, view, square).map((line) => (
        <small key={line}>{line}</small>
      ))}
      {owner !== undefined && (
        <small>
          {owner === view.userId
            ? t('row.ownBarrack', { gold: BARRACK_GOLD })
            : t.rich('row.otherBarrack', {
                gold: BARRACK_GOLD,
                player: () => <PlayerName state={view.state} userId={owner} markSize={13} />,
              })}
        </small>
      )}
    </>
  );
}

interface Props
  extends
    HeliopolisViewProps,
    Pick<PieceProps, 'onPick' | 'reason' | 'selected' | 'onPoint' | 'control'> {
  square: number;
  /** How far it is, when my pawn may go there. */
  steps?: number;
  /** Its part in the move that is pointed at. */
  lead?: 'way' | 'next';
}

export function Square({ state, userId, square, steps, lead, ...picking }: Props): ReactElement {
  const [t, w] = [useText(), useTableText()];
  const type = at(TRACK, square);
  const owner = barrackOwner(state, square);
  const pawns = state.board?.pawns.filter((pawn) => pawn.caseNumber === square) ?? [];
  const label = t.list(
    [
      w('square', { number: square, name: t(`case.${type}`) }),
      steps && w('steps', { count: steps }),
      owner && t('board.barrack', { player: nameOf(state, owner) }),
      ...pawns.map((pawn) => t('board.pawn', { player: nameOf(state, pawn.userId) })),
    ].flatMap((part) => part || []),
  );
  return (
    <li
      style={cellOf(square)}
      data-side={sideOf(square)}
      data-corner={isCorner(square) || undefined}
      data-lead={lead}
    >
      <Piece
        {...picking}
        side={at(INWARD, sideOf(square))}
        spot={`square:${square}`}
        explanation={<About state={state} userId={userId} square={square} />}
        className={styles.square}
        style={{ background: CASE_LOOKS[type].color }}
      >
        <span role="img" aria-label={label} className={styles.face}>
          <span className={styles.number}>{square}</span>
          <Icon
            src={(type === 'PROD' ? GOOD_LOOKS[materialAt(square)] : CASE_LOOKS[type]).icon}
            className={styles.icon}
          />
          <span className={styles.name}>{t(`case.${type}`)}</span>
          {steps && <b className={styles.steps}>+{steps}</b>}
        </span>
      </Piece>
      {owner !== undefined && (
        <span
          className={styles.barrack}
          data-spot={`barrack:${square}`}
          style={{ borderColor: PLAYER_MARKS[colorOf(state, owner)].fill }}
        >
          <PlayerMark color={colorOf(state, owner)} size={13} />
        </span>
      )}
      <span className={styles.pawns} data-crowded={pawns.length > 2 || undefined}>
        {pawns.map((pawn) => (
          <span
            key={pawn.userId}
            data-spot={`pawn:${pawn.userId}`}
            data-mine={pawn.userId === userId || undefined}
          >
            <PlayerMark disc color={colorOf(state, pawn.userId)} />
          </span>
        ))}
      </span>
    </li>
  );
}
