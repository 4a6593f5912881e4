import type { ReactElement } from 'react';
import { colorOf, nameOf } from '../../../frame/players';
import { PlayerMark } from '../../../ui/PlayerMark/PlayerMark';
import { Piece, type PieceProps } from '../../../wide/Piece/Piece';
import { bidRangeFor } from '../../AuctionPanel/bids';
import { PlantCard } from '../../PlantCard/PlantCard';
import { useText } from '../../text';
import { PlantFacts } from '../facts';
import { useTableText } from '../text';
import type { AreaProps } from '../usePlay';
import styles from './Market.module.scss';

function MarketPlant({
  play,
  plant,
  isFuture,
}: AreaProps & { plant: number; isFuture?: boolean }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { view, auction, asked, picks, pick, onChoose } = play;
  const sale = view.state.board?.auction;
  const isUp = sale?.plant === plant;

  function handling(): Partial<PieceProps> {
    if (!auction) return { selected: isUp || (asked?.kind === 'open' && asked.plant === plant) };
    if (isFuture) return { reason: words('market.notYet') };
    const range = bidRangeFor(auction.bids, plant);
    if (!range) return { reason: sale && !isUp ? words('market.busy') : t('auction.tooDear') };
    const isPicked = auction.isRunning || picks.bid?.plant === plant;
    return {
      selected: auction.plant === plant,
      // A first click picks the plant, unless that leaves no amount to choose. A second one bids.
      onPick() {
        if (isPicked) return onChoose(range.actionFor(auction.amount));
        pick.bid({ plant });
        if (range.lowest === range.highest) onChoose(range.actionFor(range.lowest));
      },
    };
  }

  return (
    <Piece
      as="div"
      side="bottom"
      spot={`plant:${plant}`}
      className={styles.plant}
      explanation={<PlantFacts price={plant} />}
      {...handling()}
    >
      <PlantCard price={plant} />
      {isUp && (
        <span className={styles.bid}>
          <PlayerMark
            color={colorOf(view.state, sale.leader)}
            label={nameOf(view.state, sale.leader)}
            size={15}
          />
          <span data-counter>{sale.bids[sale.leader]}</span>
        </span>
      )}
    </Piece>
  );
}

/** The plants on sale, where an auction is opened, and those to come. */
export function Market({ play }: AreaProps): ReactElement {
  const t = useText();
  const words = useTableText();
  const { availablePlants = [], futurePlants = [], board } = play.view.state;
  const pile = (
    <small data-spot="pile">
      {board?.step3Drawn ? t('plants.step3') : t('plants.pile', { count: board?.pileSize ?? 0 })}
    </small>
  );
  return (
    <div role="group" aria-label={t('board.market')} className={styles.market}>
      <div className={styles.head}>
        <h3>{words('market.onSale')}</h3> {pile}
      </div>
      {availablePlants.length === 0 && <p>{t('plants.emptyMarket')}</p>}
      <div className={styles.row} data-many={availablePlants.length > 4 || undefined}>
        {availablePlants.map(({ price }) => (
          <MarketPlant key={price} play={play} plant={price} />
        ))}
      </div>
      {futurePlants.length > 0 && (
        <>
          <h3>{words('market.future')}</h3>
          <div className={styles.row} data-future>
            {futurePlants.map(({ price }) => (
              <MarketPlant key={price} play={play} plant={price} isFuture />
            ))}
          </div>
        </>
      )}
    </div>
  );
}
