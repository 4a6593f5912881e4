import type { ReactElement } from 'react';
import { LOT_SIZE } from '../../../catalogue/heliopolis/figures';
import type { HeliopolisOffer } from '../../../catalogue/heliopolis/moves';
import { range } from '../../../catalogue/lists';
import { stockOf } from '../../../protocol/heliopolis';
import { useOfferReader } from '../../frame/offers';
import { Button } from '../../ui/Button/Button';
import { Stepper } from '../../ui/Stepper/Stepper';
import { Token } from '../../ui/Token/Token';
import { Piece } from '../../wide/Piece/Piece';
import { describeOffer } from '../describeOffer';
import { Eclipse } from '../HeliopolisBoard/Eclipse';
import { Amount, GoodToken } from '../pieces/pieces';
import { caseRules } from '../RulesTab/rulesText';
import { type Selling, useMarketSale, usePurchase, useStartSale } from '../selections';
import { useText } from '../text';
import { myPlayer } from '../view';
import styles from './Site.module.scss';
import { useTableText } from './text';
import { type HeliopolisTableProps, useOfferPiece } from './useOfferPiece';

function Sun({ state: { board } }: HeliopolisTableProps): ReactElement {
  const [t, w] = [useText(), useTableText()];
  const { eclipse: step = 0, eclipseSize: size = 1 } = board ?? {};
  return (
    <Piece
      className={styles.sun}
      explanation={`${t('rules.goal.text')} ${t('case.ECLIPSE')} · ${caseRules(t, board).ECLIPSE}`}
    >
      <Eclipse steps={step} size={size} />
      <b>{w('eclipse', { step, size })}</b> <small>{w('stepsLeft', { count: size - step })}</small>
    </Piece>
  );
}

function Stall({ selling, ...props }: HeliopolisTableProps & { selling: Selling }): ReactElement {
  const [t, w] = [useText(), useTableText()];
  const { materials, sale, setSale, points, obstacle, action } = selling;
  return (
    <div role="group" aria-label={w('lots', { size: LOT_SIZE })} className={styles.stall}>
      {materials.map((material) => (
        <div key={material}>
          <GoodToken good={material} />
          <Stepper
            label={t(`good.${material}`)}
            name={material}
            value={sale[material] ?? 0}
            values={range(stockOf(myPlayer(props), material) + 1)}
            onChange={(count) => setSale({ ...sale, [material]: count })}
          />
        </div>
      ))}
      <div className={styles.sell}>
        <Button
          size="small"
          variant="primary"
          disabled={!action}
          data-control={action?.offerId}
          onClick={() => action && props.onChoose(action)}
        >
          {t.rich('sellFor', { amount: () => <Amount good="POINTS" count={points} sign="+" /> })}
        </Button>
        <small>{obstacle}</small>
      </div>
    </div>
  );
}

/** The middle of the track: the Eclipse, and what the square under my pawn has to offer. */
export function Site({
  tiles,
  ...props
}: HeliopolisTableProps & { tiles: HeliopolisOffer[] }): ReactElement {
  const t = useText();
  const { textOf } = useOfferReader(t, props.state);
  const offerPiece = useOfferPiece(props);
  const { draws } = usePurchase(props);
  const stalls: Record<string, Selling | undefined> = {
    MARKET_STATE: useMarketSale(props),
    START_STATE: useStartSale(props),
  };
  const selling = props.actions.length > 0 ? stalls[props.state.state] : undefined;
  const offers = [...tiles, ...draws];
  return (
    <div className={styles.site} data-selling={selling && ''}>
      <Sun {...props} />
      {offers.length > 0 && (
        <ul className={styles.tiles}>
          {offers.map((offer, index) => {
            const { title, detail, look, price } = describeOffer(
              t,
              offer,
              textOf(offer.action, 'name'),
            );
            const picking = offerPiece(offer);
            return (
              <li key={index}>
                <Piece {...picking} explanation={detail} className={styles.tile}>
                  {look && <Token {...look} size={30} />}
                  <span className={styles.caption}>
                    <b>{title}</b> {picking.reason && <small>{picking.reason}</small>}
                  </span>
                  {price && <Amount {...price} />}
                </Piece>
              </li>
            );
          })}
        </ul>
      )}
      {selling && <Stall {...props} selling={selling} />}
    </div>
  );
}
