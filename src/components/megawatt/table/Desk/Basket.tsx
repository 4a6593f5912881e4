import type { ReactElement } from 'react';
import { maxBy } from '../../../../catalogue/lists';
import { bestOutput, fuelPrice } from '../../../../catalogue/megawatt/fuel';
import { FUELS, fuelsFrom, type MegawattPlayer } from '../../../../protocol/megawatt';
import { myPosition } from '../../../frame/players';
import { Button } from '../../../ui/Button/Button';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { VisuallyHidden } from '../../../ui/VisuallyHidden/VisuallyHidden';
import { Piece } from '../../../wide/Piece/Piece';
import type { Purchase } from '../../BuyResourcesPanel/baskets';
import { Elektro, FuelAmounts } from '../../pieces/pieces';
import { useText } from '../../text';
import type { Shopping } from '../choosable';
import { capacityOf } from '../facts';
import { useTableText } from '../text';
import type { AreaProps } from '../usePlay';
import styles from './Desk.module.scss';

function outputWith(me: MegawattPlayer | undefined, { basket }: Purchase): number {
  return me
    ? bestOutput(
        me.plants,
        fuelsFrom((fuel) => me.fuel[fuel] + basket[fuel]),
      )
    : 0;
}

/** What has been taken from the tracks, with its running total. */
export function Basket({
  play: { view, pick },
  shop,
}: AreaProps & { shop: Shopping }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { offers, purchase } = shop;
  const me = myPosition(view);
  const market = view.state.board?.fuelMarket;
  const fullest = maxBy(offers, (offer) => 1000 * outputWith(me, offer) - offer.price);
  const taken = FUELS.filter((fuel) => purchase.basket[fuel] > 0);
  return (
    <>
      <div className={styles.stack}>
        <h3>{words('basket.title')}</h3>
        <div className={styles.chips}>
          {taken.length === 0 && words('basket.empty')}
          {taken.map((fuel) => {
            const count = purchase.basket[fuel];
            const less = shop.withCount(fuel, count - 1);
            const label = words('fuel.less', { fuel: t(`fuel.${fuel}`) });
            return (
              <Piece
                key={fuel}
                explanation={label}
                side="bottom"
                className={styles.chip}
                control={`minus:${fuel}`}
                onPick={less === undefined ? undefined : () => pick.basket(less)}
              >
                <VisuallyHidden>{label}</VisuallyHidden> <FuelAmounts fuel={{ [fuel]: count }} />
                {market && <small>= {fuelPrice(fuel, market[fuel], count)}</small>}
                <Glyph name="minus" size={14} />
              </Piece>
            );
          })}
        </div>
        <p aria-live="polite">
          {t.rich('buy.enough', { count: outputWith(me, purchase) })}
          {me && <> · {t('moneyLeft', { money: me.money - purchase.price })}</>}
        </p>
      </div>
      <div className={styles.sum}>
        <p>
          {words('basket.total')} <Elektro amount={purchase.price} />
        </p>
        {me && fullest && fullest.price > 0 && (
          <Button
            size="small"
            aria-disabled={fullest === purchase}
            onClick={() => pick.basket(offers.indexOf(fullest))}
          >
            {outputWith(me, fullest) === capacityOf(me.plants)
              ? words('basket.fill')
              : words('basket.fillMost')}
          </Button>
        )}
      </div>
    </>
  );
}
