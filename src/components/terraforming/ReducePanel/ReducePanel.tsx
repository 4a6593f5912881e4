import type { ReactElement } from 'react';
import { only } from '../../../catalogue/moves';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { isThing } from '../../../catalogue/terraforming/words';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { Panel } from '../../frame/Panel/Panel';
import { colorOf } from '../../frame/players';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { Stepper } from '../../ui/Stepper/Stepper';
import { THING_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { Showcase } from '../Showcase/Showcase';
import { useText } from '../text';
import { isAgainstMe, sourceName, type TerraformingPanelProps } from '../view';
import { holdingOf, targetOf, useAttack } from './attacks';
import { describeLoss, victimName } from './losses';
import styles from './ReducePanel.module.scss';

/** Picks who loses resources or production, and how many. */
export function ReducePanel({
  state,
  userId,
  actions,
  onChoose,
}: TerraformingPanelProps): ReactElement {
  const t = useText();
  const offers = readOffers('REDUCE_ANY', actions);
  const [mercy] = only(offers, 'spare');
  const { largest, chosen, variants, pick, stepper } = useAttack({ state, userId }, offers);

  return (
    <Panel
      title={t('attack.title')}
      subtitle={sourceName(t, state)}
      dock={
        chosen && stepper ? (
          <Stepper label={t('quantity')} {...stepper}>
            {describeLoss(t, chosen.loss)}
          </Stepper>
        ) : (
          <Bill>{chosen ? <b>{describeLoss(t, chosen.loss)}</b> : t('attack.hint')}</Bill>
        )
      }
      buttons={
        <>
          {mercy && (
            <Button data-control={mercy.action.offerId} onClick={() => onChoose(mercy.action)}>
              {t('attack.nobody')}
            </Button>
          )}
          <ChooseButton action={chosen?.action} onChoose={onChoose}>
            {t('do.confirm')}
          </ChooseButton>
        </>
      }
      before={<Showcase id={state.board?.prompt?.cardId} />}
    >
      {largest.map((attack) => {
        const { victim, loss } = attack;
        const name = victimName(state, victim) ?? t('victim.anyone');
        return (
          <Choice
            key={targetOf(attack)}
            leading={<PlayerMark color={colorOf(state, victim.userId)} size={24} />}
            title={isAgainstMe({ state, userId }, attack) ? t('attack.you', { name }) : name}
            detail={holdingOf(t, state, attack)}
            trailing={
              <>
                <b className={styles.loss}>−{describeLoss(t, loss)}</b>{' '}
                {isThing(loss.resource) && <Piece look={THING_LOOKS[loss.resource]} size={28} />}
              </>
            }
            selected={variants.includes(attack)}
            data-control={`pick:${attack.action.offerId}`}
            onClick={() => pick(attack)}
          />
        );
      })}
    </Panel>
  );
}
