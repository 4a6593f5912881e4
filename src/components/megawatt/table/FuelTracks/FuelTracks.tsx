import clsx from 'clsx';
import { type CSSProperties, type ReactElement, useState } from 'react';
import { fuelPrice } from '../../../../catalogue/megawatt/fuel';
import { type Fuel, FUELS } from '../../../../protocol/megawatt';
import { Token } from '../../../ui/Token/Token';
import { Piece } from '../../../wide/Piece/Piece';
import { remarkOn } from '../../BuyResourcesPanel/baskets';
import { FUEL_LOOKS } from '../../pieces/pieces';
import { useText } from '../../text';
import { Resupply } from '../facts';
import { useTableText } from '../text';
import type { AreaProps } from '../usePlay';
import styles from './FuelTracks.module.scss';
import { countAfter, type Slot, slotsOf } from './slots';

function Track({ play, fuel }: AreaProps & { fuel: Fuel }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { view, fuel: shop, asked, pick } = play;
  const [pointed, point] = useState<number>();
  const name = t(`fuel.${fuel}`);
  const stock = view.state.board?.fuelMarket[fuel] ?? 0;
  const taken =
    (shop?.purchase ?? (asked?.kind === 'buyFuel' ? asked : undefined))?.basket[fuel] ?? 0;
  const slots = slotsOf(fuel, stock);
  const isOffered = (count: number): boolean => shop?.withCount(fuel, count) !== undefined;
  const oneMore = shop?.withCount(fuel, taken + 1);
  const remark = shop && remarkOn(t, view, shop.purchase, fuel, oneMore !== undefined);
  const pointedSlot = slots.find(({ price }) => price === pointed);
  const previewed = (pointedSlot && countAfter(pointedSlot, taken, isOffered)) ?? 0;
  const summary = t('market.track', { fuel: name, stock, cheapest: fuelPrice(fuel, stock, 1) });

  function tokenAt(rank: number): string | undefined {
    if (rank === 0) return undefined;
    if (rank <= taken) return 'taken';
    return rank <= previewed ? 'previewed' : 'full';
  }

  function draw(slot: Slot): ReactElement {
    const { price, ranks } = slot;
    const count = countAfter(slot, taken, isOffered);
    const index = count === undefined ? undefined : shop?.withCount(fuel, count);
    const total = index === undefined ? undefined : shop?.offers[index]?.price;
    const held = ranks.filter(Boolean).length;
    const obstacle = oneMore === undefined ? remark : words('fuel.beyond');
    return (
      <Piece
        key={price}
        label={words('fuel.slot', { fuel: name, price })}
        className={clsx(styles.slot, ranks.includes(taken + 1) && styles.next)}
        spot={ranks.includes(1) ? `fuel:${fuel}` : undefined}
        onPick={index === undefined ? undefined : () => pick.basket(index)}
        onPoint={(isPointed) => point(isPointed ? price : undefined)}
        reason={shop && held > 0 && index === undefined ? obstacle : undefined}
        selected={ranks.some((rank) => tokenAt(rank) === 'taken')}
        explanation={
          count === undefined || total === undefined
            ? words('fuel.inSlot', { count: held })
            : count > taken
              ? words('fuel.takes', { fuel: t(`amount.${fuel}`, { count }), price: total })
              : words('fuel.givesBack')
        }
      >
        <b>{price}</b>
        <span>
          {ranks.map((rank, place) => (
            <i key={place} data-token={tokenAt(rank)} />
          ))}
        </span>
      </Piece>
    );
  }

  return (
    <div
      role="group"
      aria-label={summary}
      className={styles.track}
      style={{ '--fuel': FUEL_LOOKS[fuel].color } as CSSProperties}
    >
      <Piece
        side="left"
        label={shop ? words('fuel.more', { fuel: name }) : name}
        className={styles.fuel}
        spot={stock === 0 ? `fuel:${fuel}` : undefined}
        control={`plus:${fuel}`}
        onPick={oneMore === undefined ? undefined : () => pick.basket(oneMore)}
        reason={oneMore === undefined ? remark : undefined}
        explanation={
          <>
            <b>{summary}</b>
            {oneMore !== undefined && remark}
            <Resupply state={view.state} fuel={fuel} />
          </>
        }
      >
        <Token {...FUEL_LOOKS[fuel]} size={26} />
      </Piece>
      {slots.map(draw)}
    </div>
  );
}

/** Each fuel's tokens in their price slots, where a buyer takes them and puts them back. */
export function FuelTracks({ play }: AreaProps): ReactElement {
  const t = useText();
  return (
    <div className={styles.tracks} data-open={play.fuel && true}>
      <h3>{t('market.title')}</h3>
      {FUELS.map((fuel) => (
        <Track key={fuel} play={play} fuel={fuel} />
      ))}
    </div>
  );
}
