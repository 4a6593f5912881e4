import type { ReactElement } from 'react';
import {
  cardName,
  describePayment,
  quantity,
  THING_OF_MEANS,
} from '../../../../catalogue/terraforming/words';
import { Button } from '../../../ui/Button/Button';
import { Stepper } from '../../../ui/Stepper/Stepper';
import { MainButton } from '../../../wide/TableLayout/MainButton';
import { usePayment } from '../../PaymentPanel/usePayment';
import { THING_LOOKS } from '../../pieces/looks';
import { Piece as Token } from '../../pieces/pieces';
import { useText } from '../../text';
import { billLabel } from '../../view';
import { useTableText } from '../text';
import type { Play } from '../usePlay';
import styles from './Desk.module.scss';

export function Paying({ play }: { play: Play }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state, board, actions, onChoose } = play;
  const { cardId, cost = 0, rates, funds } = board.prompt ?? {};
  const { mix, cancel, unit, waste, adjustable, stepperOf } = usePayment(state, actions);
  const left = (funds?.megaCredit ?? 0) - (mix?.payment.megaCredit ?? 0);
  return (
    <>
      <p className={styles.bill}>
        <b>
          {t('pay.bill', {
            label: billLabel(t, state) ?? cardName(t, cardId),
            amount: quantity(t, cost, unit),
          })}
        </b>{' '}
        <small data-waste={waste > 0 || undefined}>
          {waste > 0
            ? t('pay.waste', { amount: quantity(t, waste, unit) })
            : unit === 'money' && words('left', { count: left })}
        </small>
      </p>
      <div className={styles.means}>
        {adjustable.map((means) => {
          const stepper = stepperOf(means);
          const thing = THING_OF_MEANS[means];
          return (
            <div key={means}>
              <Stepper label={t(`stock.${thing}`)} {...stepper}>
                <span className={styles.amount}>
                  {stepper.value} <Token look={THING_LOOKS[thing]} />
                </span>
              </Stepper>
              <small>
                {t('pay.funds', {
                  count: funds?.[means] ?? 0,
                  amount: quantity(t, rates?.[means] ?? 0, unit),
                })}
              </small>
            </div>
          );
        })}
      </div>
      <div className={styles.buttons}>
        {cancel && (
          <Button
            size="small"
            variant="paper"
            data-control={cancel.offerId}
            onClick={() => onChoose(cancel)}
          >
            {t('do.cancel')}
          </Button>
        )}
        <MainButton action={mix?.action} onChoose={onChoose}>
          {words('pay', { amount: describePayment(t, mix?.payment ?? {}) })}
        </MainButton>
      </div>
    </>
  );
}
