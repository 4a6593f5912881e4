import type { ReactElement } from 'react';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { OrderSlot } from '../../frame/OrderSlot';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { Button } from '../../ui/Button/Button';
import { Icon } from '../../ui/Icon/Icon';
import { useSideways } from '../../ui/useSideways';
import { Goal } from '../Goal/Goal';
import { MegawattPanel } from '../MegawattPanel';
import { PlantRow } from '../PlantRow/PlantRow';
import { useText } from '../text';
import type { MegawattPanelProps } from '../view';
import styles from './AuctionPanel.module.scss';
import { BidControls } from './BidControls';
import { Bidders, GAVEL } from './Bidders';
import { type BidChoice, biddingOf, bidRangeFor } from './bids';
import { Stage } from './Stage';

/** Opens an auction on a plant, raises a bid, passes, or withdraws for the round. */
export function AuctionPanel({ actions, onChoose, ...view }: MegawattPanelProps): ReactElement {
  const t = useText();
  const { state } = view;
  const isSideways = useSideways();
  const [choice, setChoice] = useDraft<BidChoice>('bid', {});
  const { bids, pass, fold, isRunning, plant, range, amount } = biddingOf(state, actions, choice);
  const listed = state.availablePlants?.map(({ price }) => price) ?? [];
  const market = [...new Set([...listed, ...bids.map((bid) => bid.plant)])].sort((a, b) => a - b);
  const owned = myPosition(view)?.plants ?? [];
  const others = market.filter((other) => other !== plant);
  const bidders = (
    <>
      <Bidders {...view} />
      <OrderSlot />
    </>
  );

  return (
    <MegawattPanel
      {...view}
      title={t('auction.title')}
      before={(state.board?.round ?? 1) === 1 && <Goal state={state} />}
      after={
        <>
          {isSideways && bidders}
          {owned.length > 0 && (
            <Section title={t('plants.yours')}>
              <PlantRow plants={owned} columns={isSideways ? 6 : undefined} />
            </Section>
          )}
        </>
      }
      dock={
        range ? (
          <BidControls
            range={range}
            amount={amount}
            onChange={(next) => setChoice({ plant, amount: next })}
          />
        ) : (
          <p className={styles.hint}>{t('auction.noBid')}</p>
        )
      }
      buttons={
        <>
          {pass && (
            <Button
              grow={!range}
              data-control={pass.action.offerId}
              onClick={() => onChoose(pass.action)}
            >
              {t('auction.pass')}
            </Button>
          )}
          {fold && (
            <Button
              grow={!range}
              data-control={fold.action.offerId}
              onClick={() => onChoose(fold.action)}
            >
              {t('auction.fold')}
            </Button>
          )}
          {range && (
            <ChooseButton action={range.actionFor(amount)} onChoose={onChoose}>
              <Icon src={GAVEL} size={24} />
              {t(isRunning ? 'auction.raise' : 'auction.open', { amount })}
            </ChooseButton>
          )}
        </>
      }
    >
      <Stage plant={plant} />
      {!isSideways && bidders}
      {isRunning ? (
        others.length > 0 && (
          <Section title={t('auction.others')}>
            <PlantRow plants={others} columns={Math.max(4, others.length)} />
          </Section>
        )
      ) : (
        <Section title={t('auction.choose')} empty={market.length === 0 && t('plants.emptyMarket')}>
          <PlantRow
            plants={market}
            columns={Math.max(4, market.length)}
            picker={{
              selected: plant,
              onSelect: (picked) => picked !== plant && setChoice({ plant: picked }),
              reasonFor: (other) => (bidRangeFor(bids, other) ? undefined : t('auction.tooDear')),
            }}
          />
        </Section>
      )}
    </MegawattPanel>
  );
}
