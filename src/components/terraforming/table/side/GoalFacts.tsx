import type { ReactElement } from 'react';
import { MILESTONE_POINTS } from '../../../../catalogue/terraforming/figures';
import { capitalised, titleOf } from '../../../../catalogue/terraforming/words';
import type { TerraformingState } from '../../../../protocol/terraforming';
import { PlayerName } from '../../../frame/PlayerName/PlayerName';
import { nameOf } from '../../../frame/players';
import { describeOutcome, ruleOf } from '../../GoalList/GoalList';
import { type GoalFamily, statusOf } from '../../GoalList/standing';
import { useText } from '../../text';
import styles from '../facts.module.scss';

interface Props {
  state: TerraformingState;
  family: GoalFamily;
  id: string;
}

/** Each player's measure for a goal, the best first. */
export function standingsIn({ state, family, id }: Props): [string, number][] {
  return Object.entries(state[`${family}PlayerNumbers`]?.[id] ?? {}).sort(([, a], [, b]) => b - a);
}

/** A milestone's or an award's rule and status, and where everyone stands. */
export function GoalFacts(goal: Props): ReactElement {
  const t = useText();
  const { state, family, id } = goal;
  const isAward = family === 'recompenses';
  const owner = state.board?.[isAward ? 'awards' : 'milestones'][id];
  const count = MILESTONE_POINTS;
  const status = owner
    ? t(`owner.${family}`, { name: nameOf(state, owner), count })
    : t(`meaning.${family}`, { status: statusOf(state, family, id), count });
  return (
    <div className={styles.facts}>
      <b>{titleOf(t, id)}</b>
      <p>{ruleOf(t, id)}</p>
      <small>
        {capitalised(status)} · {t(isAward ? 'goals.awardsWorth' : 'goals.milestonesWorth')}
      </small>
      <ul className={styles.standings}>
        {standingsIn(goal).map(([userId, measure]) => (
          <li key={userId}>
            <PlayerName state={state} userId={userId} markSize={14} /> <b>{measure}</b>
          </li>
        ))}
      </ul>
      {isAward && owner && <b>{describeOutcome(t, state, id)}</b>}
    </div>
  );
}
