import type { ReactElement } from 'react';
import { Section } from '../../frame/Section/Section';
import { CardGrid } from '../CardGrid/CardGrid';
import { GoalList } from '../GoalList/GoalList';
import { SoloGoal } from '../SoloGoal/SoloGoal';
import { useText } from '../text';
import { cardsIn, corporationsOf, generationTitle, type TerraformingViewProps } from '../view';

export function CorporationsTab({ state, userId }: TerraformingViewProps): ReactElement {
  const t = useText();
  const hand = cardsIn(state.hands?.[userId]);
  return (
    <>
      <Section title={t('myCorporations')}>
        <CardGrid
          cards={cardsIn(corporationsOf(state, userId))}
          folder="corporations"
          columns={2}
        />
      </Section>
      {hand.length > 0 && (
        <Section title={t('hand.title')}>
          <CardGrid cards={hand} />
        </Section>
      )}
    </>
  );
}

export function DraftTab({ state, userId }: TerraformingViewProps): ReactElement {
  const t = useText();
  const cards = cardsIn(state.drafted?.[userId]);
  return (
    <Section title={t('draft.title')} empty={cards.length === 0 && t('draft.empty')}>
      <CardGrid cards={cards} columns={2} />
    </Section>
  );
}

export function GoalsTab({ state }: TerraformingViewProps): ReactElement {
  const t = useText();
  const { board } = state;
  if (board?.lastGeneration) {
    return (
      <Section title={t('solo.title')} aside={generationTitle(t, board)}>
        <SoloGoal board={board} last={board.lastGeneration} />
      </Section>
    );
  }
  return (
    <>
      <Section title={t('goals.milestones')} aside={t('goals.milestonesWorth')}>
        <GoalList state={state} family="objectives" />
      </Section>
      <Section title={t('goals.awards')} aside={t('goals.awardsWorth')}>
        <GoalList state={state} family="recompenses" />
      </Section>
    </>
  );
}

export function PreludesTab({ state, userId }: TerraformingViewProps): ReactElement {
  const t = useText();
  return (
    <Section title={t('myPreludes')}>
      <CardGrid cards={cardsIn(state.preludes?.[userId])} folder="preludes" columns={2} />
    </Section>
  );
}
