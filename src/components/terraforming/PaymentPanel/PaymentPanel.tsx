import type { ReactElement, ReactNode } from 'react';
import {
  cardName,
  describePayment,
  quantity,
  THING_OF_MEANS,
} from '../../../catalogue/terraforming/words';
import type { Means } from '../../../protocol/terraforming';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { Panel } from '../../frame/Panel/Panel';
import { Button } from '../../ui/Button/Button';
import { Stepper } from '../../ui/Stepper/Stepper';
import { THING_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { Showcase } from '../Showcase/Showcase';
import { useText } from '../text';
import { billLabel, type TerraformingPanelProps } from '../view';
import styles from './PaymentPanel.module.scss';
import { usePayment } from './usePayment';

/** Picks one of the offered mixes. The M€ make up what the rest leaves. */
export function PaymentPanel({ state, actions, onChoose }: TerraformingPanelProps): ReactElement {
  const t = useText();
  const { cardId, cost, rates, funds } = state.board?.prompt ?? {};
  const { mix, cancel, unit, waste, adjustable, stepperOf } = usePayment(state, actions);
  const labelFor = (means: Means): string => t(`stock.${THING_OF_MEANS[means]}`);
  const row = (means: Means, detail: string | undefined, control: ReactNode): ReactElement => (
    <li key={means} className={styles.row}>
      <Piece look={THING_LOOKS[THING_OF_MEANS[means]]} size={36} />
      <p>
        <b>{labelFor(means)}</b> <small>{detail}</small>
      </p>
      {control}
    </li>
  );
  return (
    <Panel
      title={<span className={styles.title}>{t('pay.title')}</span>}
      subtitle={
        cost !== undefined &&
        t('pay.bill', {
          label: billLabel(t, state) ?? cardName(t, cardId),
          amount: quantity(t, cost, unit),
        })
      }
      dock={
        mix && (
          <Bill note={waste > 0 && t('pay.waste', { amount: quantity(t, waste, unit) })}>
            <b>{describePayment(t, mix.payment)}</b>
          </Bill>
        )
      }
      buttons={
        <>
          <Button
            grow
            disabled={!cancel}
            data-control={cancel?.offerId}
            onClick={() => cancel && onChoose(cancel)}
          >
            {t('do.cancel')}
          </Button>
          <ChooseButton action={mix?.action} onChoose={onChoose}>
            {t('do.confirm')}
          </ChooseButton>
        </>
      }
      before={<Showcase id={cardId} />}
    >
      {mix && (
        <ul className={styles.rows}>
          {adjustable.map((means) =>
            row(
              means,
              funds &&
                t('pay.funds', {
                  count: funds[means] ?? 0,
                  amount: quantity(t, rates?.[means] ?? 0, unit),
                }),
              <Stepper label={labelFor(means)} {...stepperOf(means)} />,
            ),
          )}
          {unit === 'money' &&
            row(
              'megaCredit',
              funds && t('pay.left', { count: (funds.megaCredit ?? 0) - mix.payment.megaCredit }),
              <output className={styles.money} aria-label={t('stock.money')}>
                {mix.payment.megaCredit}
              </output>,
            )}
        </ul>
      )}
      {!cancel && <p className={styles.final}>{t('pay.final')}</p>}
    </Panel>
  );
}
