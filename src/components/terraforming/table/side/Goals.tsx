import type { ReactElement, ReactNode } from 'react';
import {
  AWARD_COSTS,
  AWARDS,
  MILESTONE_COST,
  MILESTONE_POINTS,
  MILESTONES,
} from '../../../../catalogue/terraforming/figures';
import { quantity, titleOf } from '../../../../catalogue/terraforming/words';
import { colorOf, nameOf } from '../../../frame/players';
import { PlayerMark } from '../../../ui/PlayerMark/PlayerMark';
import { Piece } from '../../../wide/Piece/Piece';
import { type GoalFamily, placesIn, statusOf } from '../../GoalList/standing';
import { AWARD_LOOK, MILESTONE_LOOK } from '../../pieces/looks';
import { Piece as Token } from '../../pieces/pieces';
import { SoloGoal } from '../../SoloGoal/SoloGoal';
import { useText } from '../../text';
import type { Play } from '../usePlay';
import { GoalFacts, standingsIn } from './GoalFacts';
import styles from './side.module.scss';

/** Milestones with my progress or their owner, and awards with their leader. */
export function Goals({ play }: { play: Play }): ReactElement {
  const t = useText();
  const { state, userId, board, handle } = play;

  function goal(
    family: GoalFamily,
    id: string,
    holders: string[],
    figure: ReactNode,
  ): ReactElement {
    const status = statusOf(state, family, id);
    return (
      <Piece
        key={id}
        {...handle(`goal:${id}`)}
        spot={`goal:${id}`}
        side="left"
        className={`${styles.goal} ${styles[status] ?? ''}`}
        explanation={<GoalFacts state={state} family={family} id={id} />}
      >
        <b className={styles.name}>{titleOf(t, id)}</b>{' '}
        <span className={styles.standing}>
          {status === 'taken' && (
            <Token
              look={family === 'objectives' ? MILESTONE_LOOK : AWARD_LOOK}
              round
              label={t(`status.${family}`, { status })}
            />
          )}
          {holders.map((holder) => (
            <PlayerMark
              key={holder}
              color={colorOf(state, holder)}
              label={nameOf(state, holder)}
              size={holders.length > 2 ? 11 : 14}
            />
          ))}
          {figure}
        </span>
      </Piece>
    );
  }

  function heading(
    family: GoalFamily,
    goals: readonly { id: string }[],
    cost?: number,
  ): ReactElement {
    const isOpen = goals.some(({ id }) => statusOf(state, family, id) === 'free');
    return (
      <h3>
        {t(family === 'objectives' ? 'goals.milestones' : 'goals.awards')}
        {isOpen && cost !== undefined && ` · ${quantity(t, cost, 'money')}`}
      </h3>
    );
  }

  if (board.lastGeneration) {
    return (
      <section className={`${styles.area} ${styles.solo}`} aria-label={t('solo.title')}>
        <h3>{t('solo.title')}</h3>
        <SoloGoal board={board} last={board.lastGeneration} />
      </section>
    );
  }
  const milestones = MILESTONES.filter(({ id }) => state.objectivesStatus?.[id] !== undefined);
  const awards = AWARDS.filter(({ id }) => state.recompensesStatus?.[id] !== undefined);
  return (
    <section className={styles.area} aria-label={t('goals.title')}>
      {heading('objectives', milestones, MILESTONE_COST)}
      <div className={styles.goals}>
        {milestones.map(({ id, needs }) => {
          const owner = board.milestones[id];
          if (owner)
            return goal('objectives', id, [owner], t('points', { count: MILESTONE_POINTS }));
          const standings = standingsIn({ state, family: 'objectives', id });
          // A spectator follows whoever is nearest.
          const [who, count = 0] = standings.find(([one]) => one === userId) ?? standings[0] ?? [];
          return goal('objectives', id, who && who !== userId ? [who] : [], `${count} / ${needs}`);
        })}
      </div>
      {heading('recompenses', awards, AWARD_COSTS[Object.keys(board.awards).length])}
      <div className={styles.goals}>
        {awards.map(({ id }) => {
          const best = standingsIn({ state, family: 'recompenses', id })[0]?.[1] ?? 0;
          return goal('recompenses', id, best === 0 ? [] : placesIn(state, id).first, best);
        })}
      </div>
    </section>
  );
}
