import type { ReactElement, ReactNode } from 'react';
import { AWARDS, MILESTONES, titleOf } from '../../../catalogue/terraforming/figures';
import type { TerraformingAction, TerraformingState } from '../../../protocol/terraforming';
import { colorOf, nameOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { AWARD_LOOK, MILESTONE_LOOK } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import styles from './GoalList.module.scss';

export type GoalFamily = 'objectives' | 'recompenses';

/** The word for a goal that is still free, then for one that is not. */
const STATUSES = { objectives: ['OUVERT', 'PRIS'], recompenses: ['DISPO', 'OUVERT'] } as const;

function ruleOf(id: string): string | undefined {
  const milestone = MILESTONES.find((goal) => goal.id === id);
  return milestone
    ? `${milestone.needs} ${milestone.measure}`
    : AWARDS.find((goal) => goal.id === id)?.measure;
}

export interface GoalListProps {
  state: TerraformingState;
  family: GoalFamily;
  /** The viewer's offers, which say why a goal is out of reach. */
  offers?: TerraformingAction[];
  /** Drawn at the end of a goal's line. */
  controlFor?: (id: string) => ReactNode;
}

/** Milestones or awards, with their status and where each player stands. */
export function GoalList({ state, family, offers = [], controlFor }: GoalListProps): ReactElement {
  const isMilestones = family === 'objectives';
  const statuses = state[`${family}Status`] ?? {};
  const owners = state.board?.[isMilestones ? 'milestones' : 'awards'];
  const [free, taken] = STATUSES[family];
  const ids = new Set([
    ...Object.keys(statuses),
    ...offers.flatMap((offer) => offer[family] ?? []),
  ]);
  return (
    <ul className={styles.goals}>
      {[...ids].map((id) => {
        const isTaken = statuses[id] === true || statuses[id] === taken;
        const owner = owners?.[id];
        const counts = Object.entries(state[`${family}PlayerNumbers`]?.[id] ?? {});
        const best = Math.max(...counts.map(([, count]) => count));
        return (
          <li key={id} className={styles.goal}>
            <Piece look={isMilestones ? MILESTONE_LOOK : AWARD_LOOK} round size={36} />
            <div className={styles.text}>
              <p>
                <b>{titleOf(id)}</b>{' '}
                <span className={styles.status} data-taken={isTaken || undefined}>
                  {isTaken ? taken : free}{' '}
                  {owner && (
                    <PlayerMark
                      color={colorOf(state, owner)}
                      size={14}
                      label={`par ${nameOf(state, owner)}`}
                    />
                  )}
                </span>
              </p>
              <small>
                {[ruleOf(id), offers.find((offer) => offer[family] === id)?.reason]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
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
