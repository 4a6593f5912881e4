import type { ReactElement } from 'react';
import { Section } from '../../frame/Section/Section';
import { CardGrid } from '../CardGrid/CardGrid';
import { GoalList } from '../GoalList/GoalList';
import { cardsIn, corporationsOf, type TerraformingViewProps } from '../view';

export function CorporationsTab({ state, userId }: TerraformingViewProps): ReactElement {
  const hand = cardsIn(state.hands?.[userId]);
  return (
    <>
      <Section title="Vos corporations">
        <CardGrid
          cards={cardsIn(corporationsOf(state, userId))}
          folder="corporations"
          columns={2}
        />
      </Section>
      {hand.length > 0 && (
        <Section title="Votre main">
          <CardGrid cards={hand} />
        </Section>
      )}
    </>
  );
}

export function DraftTab({ state, userId }: TerraformingViewProps): ReactElement {
  const cards = cardsIn(state.drafted?.[userId]);
  return (
    <Section
      title="Cartes à acheter"
      empty={cards.length === 0 && 'Aucune carte draftée pour l’instant.'}
    >
      <CardGrid cards={cards} columns={2} />
    </Section>
  );
}

export function GoalsTab({ state }: TerraformingViewProps): ReactElement {
  return (
    <>
      <Section title="Objectifs" aside="5 PV · 3 au plus">
        <GoalList state={state} family="objectives" />
      </Section>
      <Section title="Récompenses" aside="5 et 2 PV · 3 au plus">
        <GoalList state={state} family="recompenses" />
      </Section>
    </>
  );
}

export function PreludesTab({ state, userId }: TerraformingViewProps): ReactElement {
  return (
    <Section title="Vos préludes">
      <CardGrid cards={cardsIn(state.preludes?.[userId])} folder="preludes" columns={2} />
    </Section>
  );
}
