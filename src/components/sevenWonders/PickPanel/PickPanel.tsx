import type { ReactElement, ReactNode } from 'react';
import { only } from '../../../catalogue/moves';
import { findCard } from '../../../catalogue/sevenWonders/cards';
import { readOffers } from '../../../catalogue/sevenWonders/moves';
import { pointsText } from '../../../catalogue/sevenWonders/words';
import { isAllowed } from '../../../protocol/action';
import type { Building } from '../../../protocol/sevenWonders';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Button } from '../../ui/Button/Button';
import { CardCarousel } from '../CardCarousel/CardCarousel';
import { sourceOfPower } from '../powers';
import { useText } from '../text';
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
  const t = useText();
  const offers = readOffers(panel.state.state, actions);
  const picks = only(offers, 'keep', 'play', 'bury');
  const cards = cardsOf(picks);
  const [index, setIndex] = useDraft('card', 0);
  const card = cards[index];
  const offer = picks.find((pick) => pick.card.idname === card?.idname);
  const pass = only(offers, 'pass').find(({ action }) => isAllowed(action))?.action;
  const isPossible = offer !== undefined && isAllowed(offer.action);
  const refusal =
    kind === 'card' && offer?.kind === 'play' && offer.isDuplicate ? 'duplicate' : kind;
  return (
    <WondersPanel
      {...panel}
      dock={card && <Bill>{isPossible ? bill(card) : t(`refusal.${refusal}`)}</Bill>}
      buttons={
        <>
          {pass && (
            <Button data-control={pass.offerId} onClick={() => onChoose(pass)}>
              {t('pass')}
            </Button>
          )}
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
  const t = useText();
  const kept = props.state.players?.[props.userId]?.leaderToChoose ?? [];
  const names = props.state.board ? t.list(kept.map(({ building }) => titleOf(t, building))) : '';
  return (
    <PickPanel
      {...props}
      kind="leader"
      title={t('keep.title')}
      subtitle={t('keep.subtitle')}
      verb={t('keep.verb')}
      bill={() => (names ? t.rich('keep.inHand', { leaders: names }) : t('keep.payLater'))}
    />
  );
}

export function PlayFromDiscardPanel(props: WondersPanelProps): ReactElement {
  const t = useText();
  const source = sourceOfPower(t, props, 'discardBuild');
  return (
    <PickPanel
      {...props}
      kind="card"
      title={t('salvage.title')}
      subtitle={source ? t('salvage.subtitleBy', { origin: source }) : t('salvage.subtitle')}
      verb={t('build')}
      bill={(card) => t.rich('salvage.bill', { card: titleOf(t, card) })}
    />
  );
}

export function BuryLeaderPanel(props: WondersPanelProps): ReactElement {
  const t = useText();
  const source = sourceOfPower(t, props, 'bury');
  return (
    <PickPanel
      {...props}
      kind="leader"
      title={t('bury.title')}
      subtitle={source ? t('bury.subtitleBy', { origin: source }) : t('bury.subtitle')}
      verb={t('bury.verb')}
      bill={(card) => {
        const price = findCard(card.idname)?.price;
        const leader = titleOf(t, card);
        return price
          ? t.rich('bury.worth', { leader, points: pointsText(t, 2 * price) })
          : t.rich('bury.worthDouble', { leader });
      }}
    />
  );
}
