import type { ReactElement, ReactNode } from 'react';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { cardName } from '../../../catalogue/terraforming/cards';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { MEANS } from '../../../catalogue/terraforming/vocabulary';
import {
  describePayment,
  quantity,
  RESOURCE_LABELS,
  THING_OF_MEANS,
} from '../../../catalogue/terraforming/words';
import { isAllowed } from '../../../protocol/action';
import type { Means } from '../../../protocol/terraforming';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Panel } from '../../frame/Panel/Panel';
import { Button } from '../../ui/Button/Button';
import { Stepper } from '../../ui/Stepper/Stepper';
import { THING_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { Showcase } from '../Showcase/Showcase';
import type { TerraformingPanelProps } from '../view';
import { nearestMix, sensibleMix, worthOf } from './mixes';
import styles from './PaymentPanel.module.scss';

const LABELS: Record<Means, string> = {
  ...RESOURCE_LABELS,
  megaCredit: RESOURCE_LABELS.money,
  microbes: 'Microbes',
  flotteur: 'Flotteurs',
};

/** Picks one of the offered mixes. The M€ make up what the rest leaves. */
export function PaymentPanel({ state, actions, onChoose }: TerraformingPanelProps): ReactElement {
  const { cardId, label, cost, rates, funds } = state.board?.prompt ?? {};
  const offers = readOffers('COST_REDUCTION', actions);
  const mixes = only(offers, 'pay').filter(({ action }) => isAllowed(action));
  // A server of the base protocol takes a cancellation that it does not list.
  const cancel =
    only(offers, 'cancelPayment')[0]?.action ??
    (state.board ? undefined : { ...at(actions, 0), cancel: true });
  const [index, setIndex] = useDraft('mix', -1);
  const mix = mixes[index] ?? sensibleMix(mixes, rates);
  const isInHeat = rates !== undefined && rates.megaCredit === undefined;
  const unit = isInHeat ? 'heat' : 'money';
  const waste = mix && cost !== undefined ? worthOf(mix.payment, rates) - cost : 0;
  const adjustable = MEANS.filter(
    (means) => means !== 'megaCredit' && mixes.some(({ payment }) => payment[means] > 0),
  );

  const row = (means: Means, detail: string | undefined, control: ReactNode): ReactElement => (
    <li key={means} className={styles.row}>
      <Piece look={THING_LOOKS[THING_OF_MEANS[means]]} size={36} />
      <p>
        <b>{LABELS[means]}</b> <small>{detail}</small>
      </p>
      {control}
    </li>
  );
  return (
    <Panel
      title={<span className={styles.title}>Comment souhaitez-vous payer ?</span>}
      subtitle={cost !== undefined && `${label ?? cardName(cardId)} : ${quantity(cost, unit)}`}
      dock={
        mix && (
          <Bill note={waste > 0 && `${quantity(waste, unit)} de trop, sans monnaie`}>
            <b>{describePayment(mix.payment)}</b>
          </Bill>
        )
      }
      buttons={
        <>
          <Button grow disabled={!cancel} onClick={() => cancel && onChoose(cancel)}>
            Annuler
          </Button>
          <ChooseButton action={mix?.action} onChoose={onChoose}>
            Valider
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
              funds && `${funds[means]} en réserve · vaut ${quantity(rates?.[means] ?? 0, unit)}`,
              <Stepper
                label={LABELS[means]}
                value={mix.payment[means]}
                values={mixes.map(({ payment }) => payment[means])}
                onChange={(count) =>
                  setIndex(mixes.indexOf(nearestMix(mixes, mix, means, count) ?? mix))
                }
              />,
            ),
          )}
          {!isInHeat &&
            row(
              'megaCredit',
              funds && `Il vous en restera ${(funds.megaCredit ?? 0) - mix.payment.megaCredit}`,
              <output className={styles.money} aria-label="Mégacrédits">
                {mix.payment.megaCredit}
              </output>,
            )}
        </ul>
      )}
      {!cancel && <p className={styles.final}>Ce choix est fait : il ne reste qu’à payer.</p>}
    </Panel>
  );
}
