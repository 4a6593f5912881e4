import type { ReactElement } from 'react';
import { parametersOf } from '../../../catalogue/terraforming/figures';
import { cardName, titleOf } from '../../../catalogue/terraforming/words';
import { colorOf, nameOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { Zoomable } from '../../ui/Zoomable/Zoomable';
import { isOver, placesIn } from '../GoalList/standing';
import { MarsMap } from '../MarsMap/MarsMap';
import { AWARD_LOOK, type Look, MILESTONE_LOOK, TAG_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { useText } from '../text';
import { generationTitle, type TerraformingViewProps } from '../view';
import { Dials } from './Dials';
import styles from './MarsBoard.module.scss';
import { PlayerPosition } from './PlayerPosition';
import { Reading } from './Reading';

/** PLATEAU: Mars within its scales, what has been claimed, and every player's position. */
export function MarsBoard({ state }: TerraformingViewProps): ReactElement | null {
  const t = useText();
  const { board } = state;
  if (!board) return null;
  const mark = (
    id: string,
    look: Look,
    kind: string,
    title: string,
    userIds: string[],
    note?: string,
  ): ReactElement => (
    <li key={title} data-spot={`goal:${id}`}>
      <Piece look={look} round label={kind} /> {title} {note && <small>{note}</small>}{' '}
      {userIds.map((userId) => (
        <PlayerMark key={userId} color={colorOf(state, userId)} label={nameOf(state, userId)} />
      ))}
    </li>
  );
  return (
    <div className={styles.board}>
      <h3 className={styles.generation}>
        <small>Terraforming</small> {generationTitle(t, board)}
      </h3>
      <div className={styles.planet}>
        <Zoomable className={styles.map}>
          <MarsMap state={state} className={styles.map}>
            <Dials board={board} />
          </MarsMap>
        </Zoomable>
        {parametersOf(board).map((parameter) => (
          <p
            key={parameter}
            className={styles.reading}
            data-parameter={parameter}
            data-spot={`scale:${parameter}`}
          >
            <Reading of={parameter} value={board.parameters[parameter]} />
          </p>
        ))}
      </div>
      <ul className={styles.marks}>
        {board.lastGeneration &&
          mark(
            'solo',
            MILESTONE_LOOK,
            t('solo.title'),
            t('solo.goal', { last: board.lastGeneration }),
            [],
          )}
        {Object.entries(board.milestones).map(([id, owner]) =>
          mark(id, MILESTONE_LOOK, t('board.milestone'), titleOf(t, id), [owner]),
        )}
        {Object.keys(board.awards).map((id) =>
          mark(
            id,
            AWARD_LOOK,
            t('board.award'),
            titleOf(t, id),
            placesIn(state, id).first,
            t(isOver(state) ? 'board.wonBy' : 'board.leading'),
          ),
        )}
        {Object.entries(board.colonies).map(([id, owner]) =>
          mark(id, TAG_LOOKS.city, t('board.colony'), cardName(t, id), [owner]),
        )}
      </ul>
      <ol className={styles.players} aria-label={t('board.players')}>
        {board.players.map((player) => (
          <PlayerPosition key={player.userId} state={state} player={player} />
        ))}
      </ol>
    </div>
  );
}
