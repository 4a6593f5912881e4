import { type ReactElement, useDeferredValue } from 'react';
import { only } from '../../../catalogue/moves';
import { findCard } from '../../../catalogue/sevenWonders/cards';
import { describeStage } from '../../../catalogue/sevenWonders/describe';
import { DISCARD_COINS } from '../../../catalogue/sevenWonders/effects';
import {
  faceNamed,
  readOffers,
  type SevenWondersOffer,
  totalOf,
} from '../../../catalogue/sevenWonders/moves';
import { type Id, isAllowed } from '../../../protocol/action';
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
import { Coins, Cost, Figures } from '../pieces/pieces';
import { whyExtraTurn } from '../powers';
import { useText } from '../text';
import { FIRST_CHOICE, switchedTo, type Tab, turnedTo, waysAmong } from '../turnChoice';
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

const isPossible = ({ action }: SevenWondersOffer): boolean => isAllowed(action);

function MyWonder(view: WondersViewProps): ReactElement | null {
  const t = useText();
  const player = view.state.players?.[view.userId];
  if (!player?.wonder) return null;
  const face = faceNamed(player.wonderFace);
  const city = cityOf(view);
  return (
    <WonderBanner
      variant="turn"
      owner={view.userId}
      wonder={player.wonder}
      face={face}
      built={player.wonderFloorBuilt ?? 0}
      caption={[face && t('face', { face }), eraOf(t, view.state)].filter(Boolean).join(' · ')}
    >
      {city && (
        <>
          <Figures city={city} />
          <span className={styles.beside} data-spot="beside:left" />
          <span className={styles.beside} data-spot="beside:right" />
        </>
      )}
    </WonderBanner>
  );
}

function NextFloor(view: WondersViewProps): ReactElement {
  const t = useText();
  const stage = nextStageFor(view);
  if (!stage) return <b>{t('turn.nextStage')}</b>;
  return (
    <span
      className={styles.cost}
      role="img"
      aria-label={t('turn.nextStageLabel', { text: describeStage(t, stage) })}
    >
      <b>{t('turn.stage')}</b> <Cost cost={stage.cost} /> <Glyph name="arrow" />{' '}
      <EffectTokens effect={stage.effect} />
    </span>
  );
}

function CardCost({ id }: { id: Id | undefined }): ReactElement {
  const t = useText();
  const card = findCard(id);
  if (!card) return <b>{t('pay.title')}</b>;
  const { cost, price } = card;
  if (cost.length === 0 && price === 0) return <b>{t('turn.noCost')}</b>;
  return (
    <span className={styles.cost}>
      <b>{t('turn.cost')}</b> {price > 0 ? <Coins count={price} /> : <Cost cost={cost} />}
    </span>
  );
}

/** MAIN_TURN and PLAY_LEADER: a card is played, spent on the wonder, or discarded. */
export function TurnPanel({ actions, onChoose, ...view }: WondersPanelProps): ReactElement {
  const t = useText();
  const kind = view.state.state === 'PLAY_LEADER' ? 'leader' : 'card';
  const all = readOffers(view.state.state, actions);
  const uses = only(all, 'play', 'stage', 'discard');
  const cards = cardsOf(uses);
  const [choice, choose] = useDraft('choice', FIRST_CHOICE);
  const { tab, index } = choice;
  const id = cards[index]?.idname;
  const ofCard = uses.filter(({ card }) => card.idname === id);

  // The cost is a row of drawings, and can follow the tap by a frame.
  const billed = useDeferredValue(choice);
  const offers = only(ofCard, tab);
  const ways = waysAmong(offers);
  const way = ways[choice.way];
  const discard = only(ofCard, 'discard').find(isPossible)?.action;
  const pass = only(all, 'pass').find(isPossible)?.action;
  const hasFloors = only(uses, 'stage').length > 0;
  const isDuplicate = offers.some((offer) => offer.isDuplicate);
  const cardRefusal = isDuplicate ? 'duplicate' : kind;
  const copies = view.state.board?.hand.filter((held) => held === id).length ?? 0;
  const coins = cityOf(view)?.coins;
  const extraTurn = whyExtraTurn(t, view);
  const priced = way ?? offers[0];
  // Kept for the whole decision, so that the dock has one height.
  const hasDiscounts = only(uses, 'play', 'stage').some(
    (build) => discountsOn(t, view, build).length > 0,
  );

  return (
    <Panel
      title={<VisuallyHidden>{t(`turn.${kind}.title`)}</VisuallyHidden>}
      before={
        <div className={styles.top}>
          {extraTurn && (
            <p className={styles.extraTurn} role="note">
              {extraTurn}
            </p>
          )}
          <Memoized of={MyWonder} {...view} />
          <Tabs<Tab>
            label={t('turn.uses')}
            selected={tab}
            onSelect={(other) => choose(switchedTo(choice, other))}
            tabs={[
              { id: 'stage', label: t('turn.wonder'), disabled: !hasFloors },
              { id: 'play', label: t(`turn.${kind}.tab`) },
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
                  {t.rich(way ? 'turn.left' : 'turn.funds', {
                    coins: () => <Coins count={coins - (way ? totalOf(way.payment) : 0)} />,
                  })}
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
            <p className={styles.discounts}>{priced && discountsOn(t, view, priced).join(' · ')}</p>
          )}
          <Payments
            {...view}
            ways={ways}
            selected={choice.way}
            onSelect={(selected) => choose({ ...choice, way: selected })}
            refusal={t(`refusal.${tab === 'stage' ? tab : cardRefusal}`)}
          />
        </>
      }
      buttons={
        <>
          {pass ? (
            <Button data-control={pass.offerId} onClick={() => onChoose(pass)}>
              {t('pass')}
            </Button>
          ) : (
            <Button
              disabled={!discard || tab === 'stage'}
              data-control={discard?.offerId}
              onClick={() => discard && onChoose(discard)}
            >
              {t.rich('turn.discard', { coins: () => <Coins sign="+" count={DISCARD_COINS} /> })}
            </Button>
          )}
          <ChooseButton action={way?.action} onChoose={onChoose}>
            {tab === 'stage' ? t('build') : t(`turn.${kind}.verb`)}
          </ChooseButton>
        </>
      }
    >
      <CardCarousel
        label={t(`turn.${kind}.hand`)}
        kind={kind}
        cards={cards}
        index={index}
        onIndexChange={(reached) => reached !== index && choose(turnedTo(choice, reached))}
        remark={tab === 'stage' ? t('turn.underWonder') : copies > 1 && `× ${copies}`}
      />
    </Panel>
  );
}
