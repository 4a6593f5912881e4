import type { ReactElement, ReactNode } from 'react';
import {
  AWARD_POINTS,
  MILESTONE_POINTS,
  MILESTONES,
} from '../../../catalogue/terraforming/figures';
import type { TerraformingOffer } from '../../../catalogue/terraforming/moves';
import { titleOf } from '../../../catalogue/terraforming/words';
import type { TerraformingState } from '../../../protocol/terraforming';
import { useOfferReader } from '../../frame/offers';
import { colorOf, nameOf } from '../../frame/players';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { AWARD_LOOK, MILESTONE_LOOK } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { type Text, useText } from '../text';
import styles from './GoalList.module.scss';
import { type GoalFamily, goalOffers, isOver, placesIn, statusOf } from './standing';

export function ruleOf(t: Text, id: string): string | undefined {
  const milestone = MILESTONES.find((goal) => goal.id === id);
  return milestone ? t(`rule.${milestone.id}`, { count: milestone.needs }) : t.find(`rule.${id}`);
}

/** Who an award goes to, which need not be who funded it. */
export function describeOutcome(t: Text, state: TerraformingState, id: string): string | undefined {
  const { first, second } = placesIn(state, id);
  const names = (ids: string[]): string => t.and(ids.map((userId) => nameOf(state, userId)));
  if (first.length === 0) return undefined;
  if (!isOver(state)) return t('goals.leading', { names: names(first) });
  const winners = t('goals.won', { names: names(first), count: AWARD_POINTS.first });
  if (second.length === 0) return winners;
  return t('goals.ahead', { winners, names: names(second), count: AWARD_POINTS.second });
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
  const t = useText();
  const { textOf } = useOfferReader(t, state);
  const isMilestones = family === 'objectives';
  const statuses = state[`${family}Status`] ?? {};
  const owners = state.board?.[isMilestones ? 'milestones' : 'awards'];
  const offered = goalOffers(offers, family);
  const ids = new Set([...Object.keys(statuses), ...offered.keys()]);
  return (
    <ul className={styles.goals}>
      {[...ids].map((id) => {
        const status = statusOf(state, family, id);
        const isTaken = status === 'taken';
        const offer = offered.get(id);
        const owner = owners?.[id];
        const counts = Object.entries(state[`${family}PlayerNumbers`]?.[id] ?? {});
        const best = Math.max(...counts.map(([, count]) => count));
        return (
          <li key={id} className={styles.goal}>
            <Piece look={isMilestones ? MILESTONE_LOOK : AWARD_LOOK} round size={36} />
            <div className={styles.text}>
              <p>
                <b>{titleOf(t, id)}</b>{' '}
                <span className={styles.standing}>
                  <span className={styles.status} data-taken={isTaken || undefined}>
                    {t(`status.${family}`, { status })}
                  </span>{' '}
                  <small>
                    {owner
                      ? t(`owner.${family}`, {
                          name: nameOf(state, owner),
                          count: MILESTONE_POINTS,
                        })
                      : t(`meaning.${family}`, { status, count: MILESTONE_POINTS })}
                  </small>
                </span>
              </p>
              <small>
                {[ruleOf(t, id), offer && textOf(offer.action, 'reason')]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
              {isTaken && !isMilestones && (
                <p className={styles.outcome}>{describeOutcome(t, state, id)}</p>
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
