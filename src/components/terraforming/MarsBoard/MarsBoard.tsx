import type { ReactElement } from 'react';
import { cardName } from '../../../catalogue/terraforming/cards';
import { SCALES, titleOf } from '../../../catalogue/terraforming/figures';
import { PARAMETERS } from '../../../catalogue/terraforming/vocabulary';
import { PARAMETER_LABELS, reading } from '../../../catalogue/terraforming/words';
import { colorOf, nameOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { isOver, placesIn } from '../GoalList/standing';
import { MarsMap } from '../MarsMap/MarsMap';
import { AWARD_LOOK, type Look, MILESTONE_LOOK, TAG_LOOKS, TRACK_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import type { TerraformingViewProps } from '../view';
import { Dials } from './Dials';
import styles from './MarsBoard.module.scss';
import { PlayerPosition } from './PlayerPosition';

/** PLATEAU: Mars within its four scales, what has been claimed, and every player's position. */
export function MarsBoard({ state }: TerraformingViewProps): ReactElement | null {
  const { board } = state;
  if (!board) return null;
  const mark = (
    look: Look,
    kind: string,
    title: string,
    userIds: string[],
    note?: string,
  ): ReactElement => (
    <li key={title}>
      <Piece look={look} round label={kind} /> {title} {note && <small>{note}</small>}{' '}
      {userIds.map((userId) => (
        <PlayerMark key={userId} color={colorOf(state, userId)} label={nameOf(state, userId)} />
      ))}
    </li>
  );
  return (
    <div className={styles.board}>
      <h3 className={styles.generation}>
        <small>Terraforming</small>{' '}
        {board.stage === 'greeneries' ? 'Dernières forêts' : `Génération ${board.generation}`}
      </h3>
      <div className={styles.planet}>
        <MarsMap state={state} className={styles.map}>
          <Dials parameters={board.parameters} />
        </MarsMap>
        {PARAMETERS.map((parameter) => (
          <p key={parameter} className={styles.reading} data-parameter={parameter}>
            <span style={{ color: TRACK_LOOKS[parameter].color }}>
              {PARAMETER_LABELS[parameter]}
            </span>{' '}
            <b>{reading(parameter, board.parameters[parameter])}</b>{' '}
            <small>sur {reading(parameter, SCALES[parameter].max)}</small>
          </p>
        ))}
      </div>
      <ul className={styles.marks}>
        {Object.entries(board.milestones).map(([id, owner]) =>
          mark(MILESTONE_LOOK, 'Objectif pris', titleOf(id), [owner]),
        )}
        {Object.keys(board.awards).map((id) =>
          mark(
            AWARD_LOOK,
            'Récompense',
            titleOf(id),
            placesIn(state, id).first,
            isOver(state) ? 'gagnée par' : 'en tête',
          ),
        )}
        {Object.entries(board.colonies).map(([id, owner]) =>
          mark(TAG_LOOKS.city, 'Cité hors de Mars', cardName(id), [owner]),
        )}
      </ul>
      <ol className={styles.players} aria-label="Joueurs">
        {board.players.map((player) => (
          <PlayerPosition key={player.userId} state={state} player={player} />
        ))}
      </ol>
    </div>
  );
}
