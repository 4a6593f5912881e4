import type { ReactElement, ReactNode } from 'react';
import { plural } from '../../../catalogue/french';
import { only } from '../../../catalogue/moves';
import { findCard } from '../../../catalogue/sevenWonders/cards';
import { readOffers } from '../../../catalogue/sevenWonders/moves';
import { isAllowed } from '../../../protocol/action';
import { type Building, REFUSALS } from '../../../protocol/sevenWonders';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Button } from '../../ui/Button/Button';
import { CardCarousel } from '../CardCarousel/CardCarousel';
import { sourceOfPower } from '../powers';
import { cardsOf, titleOf, type WondersPanelProps } from '../view';
import { WondersPanel } from '../WondersPanel';

interface PickPanelProps extends WondersPanelProps {
  kind: 'card' | 'leader';
  title: string;
  subtitle: string;
  verb: string;
  /** What picking this card means. */
  bill: (card: Building) => ReactNode;
}

/** One card to pick from a carousel, or none when passing is offered. */
function PickPanel({
  actions,
  onChoose,
  kind,
  verb,
  bill,
  ...panel
}: PickPanelProps): ReactElement {
  const offers = readOffers(panel.state.state, actions);
  const picks = only(offers, 'keep', 'play', 'bury');
  const cards = cardsOf(picks);
  const [index, setIndex] = useDraft('card', 0);
  const card = cards[index];
  const offer = picks.find((pick) => pick.card.idname === card?.idname);
  const pass = only(offers, 'pass').find(({ action }) => isAllowed(action))?.action;
  const isPossible = offer !== undefined && isAllowed(offer.action);
  const cardRefusal =
    offer?.kind === 'play' && offer.isDuplicate ? REFUSALS.duplicate : REFUSALS.building;
  const refusal = kind === 'leader' ? REFUSALS.leader : cardRefusal;
  return (
    <WondersPanel
      {...panel}
      dock={card && <Bill>{isPossible ? bill(card) : refusal}</Bill>}
      buttons={
        <>
          {pass && <Button onClick={() => onChoose(pass)}>Passer</Button>}
          <ChooseButton action={offer?.action} onChoose={onChoose}>
            {verb}
          </ChooseButton>
        </>
      }
    >
      <CardCarousel
        label={panel.title}
        kind={kind}
        cards={cards}
        index={index}
        onIndexChange={setIndex}
      />
    </WondersPanel>
  );
}

export function LeaderChoicePanel(props: WondersPanelProps): ReactElement {
  const kept = props.state.players?.[props.userId]?.leaderToChoose ?? [];
  const names = props.state.board ? kept.map(({ building }) => titleOf(building)).join(', ') : '';
  return (
    <PickPanel
      {...props}
      kind="leader"
      title="Gardez un leader"
      subtitle="Les autres passent à votre droite"
      verb="Choisir"
      bill={() =>
        names ? (
          <>
            Déjà en main : <b>{names}</b>
          </>
        ) : (
          'Vous ne le paierez qu’en le recrutant'
        )
      }
    />
  );
}

export function PlayFromDiscardPanel(props: WondersPanelProps): ReactElement {
  const source = sourceOfPower(props, 'discardBuild');
  return (
    <PickPanel
      {...props}
      kind="card"
      title="Fouillez la défausse"
      subtitle={source ? `${source} vous offre une carte` : 'Une carte à construire sans frais'}
      verb="Construire"
      bill={(card) => (
        <>
          <b>{titleOf(card)}</b> ne vous coûte rien
        </>
      )}
    />
  );
}

export function BuryLeaderPanel(props: WondersPanelProps): ReactElement {
  const source = sourceOfPower(props, 'bury');
  return (
    <PickPanel
      {...props}
      kind="leader"
      title="Enterrez un leader"
      subtitle={
        source
          ? `Pour ${source} : son effet cesse, son tombeau rapporte`
          : 'Son effet cesse, son tombeau rapporte'
      }
      verb="Enterrer"
      bill={(card) => {
        const price = findCard(card.idname)?.price;
        return (
          <>
            {titleOf(card)} vaudra{' '}
            <b>{price ? plural(2 * price, 'point') : 'le double de son coût'}</b>
          </>
        );
      }}
    />
  );
}
