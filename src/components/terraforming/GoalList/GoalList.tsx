import type { ReactElement, ReactNode } from 'react';
import { enumerate } from '../../../catalogue/french';
import { AWARD_POINTS, AWARDS, MILESTONES, titleOf } from '../../../catalogue/terraforming/figures';
import type { TerraformingOffer } from '../../../catalogue/terraforming/moves';
import type { TerraformingState } from '../../../protocol/terraforming';
import { colorOf, nameOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { AWARD_LOOK, MILESTONE_LOOK } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import styles from './GoalList.module.scss';
import { type GoalFamily, goalOffers, isOver, placesIn, statusOf } from './standing';

function ruleOf(id: string): string | undefined {
  const milestone = MILESTONES.find((goal) => goal.id === id);
  return milestone
    ? `${milestone.needs} ${milestone.measure}`
    : AWARDS.find((goal) => goal.id === id)?.measure;
}

/** Who an award goes to, which need not be who funded it. */
function describeOutcome(state: TerraformingState, id: string): string | undefined {
  const { first, second } = placesIn(state, id);
  const names = (ids: string[]): string => enumerate(ids.map((userId) => nameOf(state, userId)));
  if (first.length === 0) return undefined;
  if (!isOver(state)) return `En tête : ${names(first)}`;
  const runnersUp =
    second.length > 0 ? `, devant ${names(second)} (${AWARD_POINTS.second} PV)` : '';
  return `Gagnée par ${names(first)} (${AWARD_POINTS.first} PV)${runnersUp}`;
}

export interface GoalListProps {
  state: TerraformingState;
  family: GoalFamily;
  /** The viewer's offers, which say why a goal is out of reach. */
  offers?: TerraformingOffer[];
  /** Drawn at the end of a goal's line. */
  controlFor?: (id: string) => ReactNode;
}

/** Milestones or awards, with their status and where each player stands. */
export function GoalList({ state, family, offers = [], controlFor }: GoalListProps): ReactElement {
  const isMilestones = family === 'objectives';
  const statuses = state[`${family}Status`] ?? {};
  const owners = state.board?.[isMilestones ? 'milestones' : 'awards'];
  const offered = goalOffers(offers, family);
  const ids = new Set([...Object.keys(statuses), ...offered.keys()]);
  return (
    <ul className={styles.goals}>
      {[...ids].map((id) => {
        const { word, meaning, isTaken } = statusOf(state, family, id);
        const owner = owners?.[id];
        const counts = Object.entries(state[`${family}PlayerNumbers`]?.[id] ?? {});
        const best = Math.max(...counts.map(([, count]) => count));
        return (
          <li key={id} className={styles.goal}>
            <Piece look={isMilestones ? MILESTONE_LOOK : AWARD_LOOK} round size={36} />
            <div className={styles.text}>
              <p>
                <b>{titleOf(id)}</b>{' '}
                <span className={styles.standing}>
                  <span className={styles.status} data-taken={isTaken || undefined}>
                    {word}
                  </span>{' '}
                  <small>
                    {meaning}
                    {owner && ` par ${nameOf(state, owner)}`}
                  </small>
                </span>
              </p>
              <small>
                {[ruleOf(id), offered.get(id)?.action.reason].filter(Boolean).join(' · ')}
              </small>
              {isTaken && !isMilestones && (
                <p className={styles.outcome}>{describeOutcome(state, id)}</p>
              )}
              <ul className={styles.counts}>
                {counts.map(([userId, count]) => (
                  <li key={userId} data-best={(count === best && count > 0) || undefined}>
                    <PlayerMark
                      color={colorOf(state, userId)}
                      size={14}
                      label={nameOf(state, userId)}
                    />{' '}
                    {count}
                  </li>
                ))}
              </ul>
            </div>
            {controlFor?.(id)}
          </li>
        );
      })}
    </ul>
  );
}
