import type { ReactElement } from 'react';
import { readOffers } from '../../../catalogue/megawatt/moves';
import { only } from '../../../catalogue/moves';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { Button } from '../../ui/Button/Button';
import { Icon } from '../../ui/Icon/Icon';
import { useSideways } from '../../ui/useSideways';
import { Goal } from '../Goal/Goal';
import { MegawattPanel } from '../MegawattPanel';
import { PlantRow } from '../PlantRow/PlantRow';
import type { MegawattPanelProps } from '../view';
import styles from './AuctionPanel.module.scss';
import { BidControls } from './BidControls';
import { Bidders, GAVEL } from './Bidders';
import { bidRangeFor } from './bids';
import { Stage } from './Stage';

/** Opens an auction on a plant, raises a bid, passes, or withdraws for the round. */
export function AuctionPanel({ actions, onChoose, ...view }: MegawattPanelProps): ReactElement {
  const { state } = view;
  const isSideways = useSideways();
  const offers = readOffers('AUCTION', actions);
  const openings = only(offers, 'open');
  const raises = only(offers, 'raise');
  const [pass] = only(offers, 'pass');
  const [fold] = only(offers, 'fold');
  const isRunning = openings.length === 0 && (raises.length > 0 || pass !== undefined);
  const bids = isRunning ? raises : openings;

  const offered = bids.map((bid) => bid.plant);
  const listed = state.availablePlants?.map(({ price }) => price) ?? [];
  const market = [...new Set([...listed, ...offered])].sort((a, b) => a - b);
  const [choice, setChoice] = useDraft<{ plant?: number; amount?: number }>('bid', {});
  const plant = choice.plant ?? offered[0] ?? state.board?.auction?.plant ?? pass?.plant;
  const range = bidRangeFor(bids, plant);
  const amount = choice.amount ?? range?.lowest ?? 0;
  const owned = myPosition(view)?.plants ?? [];
  const others = market.filter((other) => other !== plant);

  return (
    <MegawattPanel
      {...view}
      title="Aux enchères !"
      before={(state.board?.round ?? 1) === 1 && <Goal state={state} />}
      after={
        <>
          {isSideways && <Bidders {...view} />}
          {owned.length > 0 && (
            <Section title="Vos centrales">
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
          <p className={styles.hint}>Aucune mise n’est à votre portée.</p>
        )
      }
      buttons={
        <>
          {pass && (
            <Button grow={!range} onClick={() => onChoose(pass.action)}>
              Passer
            </Button>
          )}
          {fold && (
            <Button grow={!range} onClick={() => onChoose(fold.action)}>
              Se retirer
            </Button>
          )}
          {range && (
            <ChooseButton action={range.actionFor(amount)} onChoose={onChoose}>
              <Icon src={GAVEL} size={24} />
              {isRunning ? 'Enchérir' : 'Ouvrir'} à {amount}
            </ChooseButton>
          )}
        </>
      }
    >
      <Stage plant={plant} />
      {!isSideways && <Bidders {...view} />}
      {isRunning ? (
        others.length > 0 && (
          <Section title="Autres centrales disponibles">
            <PlantRow plants={others} columns={Math.max(4, others.length)} />
          </Section>
        )
      ) : (
        <Section
          title="Choisissez une centrale"
          empty={market.length === 0 && 'Le marché est vide.'}
        >
          <PlantRow
            plants={market}
            columns={Math.max(4, market.length)}
            picker={{
              selected: plant,
              onSelect: (picked) => picked !== plant && setChoice({ plant: picked }),
              reasonFor: (other) => (bidRangeFor(bids, other) ? undefined : 'Trop chère'),
            }}
          />
        </Section>
      )}
    </MegawattPanel>
  );
}
