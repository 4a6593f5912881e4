import { type ReactElement, useDeferredValue } from 'react';
import { only } from '../../../catalogue/moves';
import { findCard } from '../../../catalogue/sevenWonders/cards';
import { shieldsOf } from '../../../catalogue/sevenWonders/city';
import { describeStage } from '../../../catalogue/sevenWonders/describe';
import { DISCARD_COINS } from '../../../catalogue/sevenWonders/effects';
import {
  faceNamed,
  readOffers,
  type SevenWondersOffer,
  totalOf,
} from '../../../catalogue/sevenWonders/moves';
import { type Id, isAllowed } from '../../../protocol/action';
import { REFUSALS } from '../../../protocol/sevenWonders';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Memoized } from '../../frame/Memoized';
import { Panel } from '../../frame/Panel/Panel';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Tabs } from '../../ui/Tabs/Tabs';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { CardCarousel } from '../CardCarousel/CardCarousel';
import { discountsOn } from '../discounts';
import { EffectTokens } from '../EffectTokens/EffectTokens';
import { Payments } from '../Payments/Payments';
import { Coins, Cost, Shields, Stat } from '../pieces/pieces';
import { whyExtraTurn } from '../powers';
import {
  cardsOf,
  cityOf,
  eraOf,
  nextStageFor,
  type WondersPanelProps,
  type WondersViewProps,
} from '../view';
import { WonderBanner } from '../WonderBanner/WonderBanner';
import styles from './TurnPanel.module.scss';

type Tab = 'play' | 'stage';

interface Selection {
  tab: Tab;
  index: number;
  /** Which payment is chosen on this tab, and which on the other one. */
  way: number;
  otherWay?: number;
}

const WORDING = {
  card: {
    title: 'Jouez une carte',
    tab: 'Carte',
    verb: 'Construire',
    hand: 'Votre main',
    refusal: REFUSALS.building,
  },
  leader: {
    title: 'Recrutez un leader',
    tab: 'Leader',
    verb: 'Recruter',
    hand: 'Vos leaders',
    refusal: REFUSALS.leader,
  },
};

const isPossible = ({ action }: SevenWondersOffer): boolean => isAllowed(action);

function MyWonder(view: WondersViewProps): ReactElement | null {
  const player = view.state.players?.[view.userId];
  if (!player?.wonder) return null;
  const face = faceNamed(player.wonderFace);
  const city = cityOf(view);
  return (
    <WonderBanner
      variant="turn"
      wonder={player.wonder}
      face={face}
      built={player.wonderFloorBuilt ?? 0}
      caption={[face && `Face ${face}`, eraOf(view.state)].filter(Boolean).join(' · ')}
    >
      {city && (
        <>
          <Stat>
            <Coins count={city.coins} />
          </Stat>
          <Stat>
            <Shields count={shieldsOf(city)} />
          </Stat>
        </>
      )}
    </WonderBanner>
  );
}

function NextFloor(view: WondersViewProps): ReactElement {
  const stage = nextStageFor(view);
  if (!stage) return <b>Prochain étage</b>;
  return (
    <span className={styles.cost} role="img" aria-label={`Prochain étage. ${describeStage(stage)}`}>
      <b>Étage</b> <Cost cost={stage.cost} /> <Glyph name="arrow" />{' '}
      <EffectTokens effect={stage.effect} />
    </span>
  );
}

function CardCost({ id }: { id: Id | undefined }): ReactElement {
  const card = findCard(id);
  if (!card) return <b>Paiement</b>;
  const { cost, price } = card;
  if (cost.length === 0 && price === 0) return <b>Sans coût</b>;
  return (
    <span className={styles.cost}>
      <b>Coût</b> {price > 0 ? <Coins count={price} /> : <Cost cost={cost} />}
    </span>
  );
}

/** MAIN_TURN and PLAY_LEADER: a card is played, spent on the wonder, or discarded. */
export function TurnPanel({ actions, onChoose, ...view }: WondersPanelProps): ReactElement {
  const kind = view.state.state === 'PLAY_LEADER' ? 'leader' : 'card';
  const wording = WORDING[kind];
  const all = readOffers(view.state.state, actions);
  const uses = only(all, 'play', 'stage', 'discard');
  const cards = cardsOf(uses);
  const [choice, choose] = useDraft<Selection>('choice', { tab: 'play', index: 0, way: 0 });
  const { tab, index } = choice;
  const id = cards[index]?.idname;
  const ofCard = uses.filter(({ card }) => card.idname === id);

  // The cost is a row of drawings, and can follow the tap by a frame.
  const billed = useDeferredValue(choice);
  const offers = only(ofCard, tab);
  const ways = offers.filter(isPossible).sort((a, b) => totalOf(a.payment) - totalOf(b.payment));
  const way = ways[choice.way];
  const discard = only(ofCard, 'discard').find(isPossible)?.action;
  const pass = only(all, 'pass').find(isPossible)?.action;
  const hasFloors = only(uses, 'stage').length > 0;
  const isDuplicate = offers.some((offer) => offer.isDuplicate);
  const cardRefusal = isDuplicate ? REFUSALS.duplicate : wording.refusal;
  const copies = view.state.board?.hand.filter((held) => held === id).length ?? 0;
  const coins = cityOf(view)?.coins;
  const extraTurn = whyExtraTurn(view);
  const priced = way ?? offers[0];
  // Kept for the whole decision, so that the dock has one height.
  const hasDiscounts = only(uses, 'play', 'stage').some(
    (build) => discountsOn(view, build).length > 0,
  );

  function switchTo(other: Tab): void {
    if (other !== tab)
      choose({ index, tab: other, way: choice.otherWay ?? 0, otherWay: choice.way });
  }

  // A floor costs the same whatever the card, so its payment stays.
  function turnTo(reached: number): void {
    if (reached === index) return;
    choose({ ...choice, index: reached, [tab === 'stage' ? 'otherWay' : 'way']: 0 });
  }

  return (
    <Panel
      title={<VisuallyHidden>{wording.title}</VisuallyHidden>}
      before={
        <div className={styles.top}>
          {extraTurn && (
            <p className={styles.extraTurn} role="note">
              {extraTurn}
            </p>
          )}
          <Memoized of={MyWonder} {...view} />
          <Tabs<Tab>
            label="Que faire de la carte"
            selected={tab}
            onSelect={switchTo}
            tabs={[
              { id: 'stage', label: 'Merveille', disabled: !hasFloors },
              { id: 'play', label: wording.tab },
            ]}
          />
        </div>
      }
      dock={
        <>
          <Bill
            note={
              coins !== undefined && (
                <span className={styles.funds}>
                  {way ? 'Reste' : 'Vous avez'}{' '}
                  <Coins count={coins - (way ? totalOf(way.payment) : 0)} />
                </span>
              )
            }
          >
            {billed.tab === 'stage' ? (
              <NextFloor {...view} />
            ) : (
              <CardCost id={cards[billed.index]?.idname} />
            )}
          </Bill>
          {hasDiscounts && (
            <p className={styles.discounts}>{priced && discountsOn(view, priced).join(' · ')}</p>
          )}
          <Payments
            {...view}
            ways={ways}
            selected={choice.way}
            onSelect={(selected) => choose({ ...choice, way: selected })}
            refusal={tab === 'stage' ? REFUSALS.floor : cardRefusal}
          />
        </>
      }
      buttons={
        <>
          {pass ? (
            <Button onClick={() => onChoose(pass)}>Passer</Button>
          ) : (
            <Button
              disabled={!discard || tab === 'stage'}
              onClick={() => discard && onChoose(discard)}
            >
              Défausser <Coins sign="+" count={DISCARD_COINS} />
            </Button>
          )}
          <ChooseButton action={way?.action} onChoose={onChoose}>
            {tab === 'stage' ? 'Construire' : wording.verb}
          </ChooseButton>
        </>
      }
    >
      <CardCarousel
        label={wording.hand}
        kind={kind}
        cards={cards}
        index={index}
        onIndexChange={turnTo}
        remark={tab === 'stage' ? 'ira sous la merveille' : copies > 1 && `× ${copies}`}
      />
    </Panel>
  );
}
