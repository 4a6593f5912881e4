import { type ReactElement, useState } from 'react';
import { ofKind } from '../../../protocol/action';
import { actionsOf } from '../../../protocol/state';
import type { TerraformingAction } from '../../../protocol/terraforming';
import { reasonOf } from '../../frame/offers';
import { Section } from '../../frame/Section/Section';
import { CardBrowser, Verdict } from '../CardBrowser/CardBrowser';
import { CardGrid } from '../CardGrid/CardGrid';
import { GoalList } from '../GoalList/GoalList';
import { KINDS } from '../MainPanel/kinds';
import { type TerraformingViewProps, cardsIn, idsIn, corporationsOf } from '../view';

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

export function HandTab({ state, userId }: TerraformingViewProps): ReactElement {
  const ids = idsIn(state.hands?.[userId]);
  const [wanted, setIndex] = useState(0);
  if (ids.length === 0)
    return <Section title="Votre main" empty="Vous n’avez aucune carte en main." />;
  const index = Math.min(wanted, ids.length - 1);
  const offer = ofKind(actionsOf<TerraformingAction>(state, userId), KINDS.cards).find(
    ({ cardId }) => cardId === ids[index],
  );
  return (
    <CardBrowser
      label="Votre main"
      ids={ids}
      index={index}
      onIndexChange={setIndex}
      caption={offer && <Verdict refusal={reasonOf(offer)}>Jouable</Verdict>}
    />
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
