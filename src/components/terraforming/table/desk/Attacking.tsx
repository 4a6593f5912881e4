import type { ReactElement } from 'react';
import { colorOf } from '../../../frame/players';
import { PlayerMark } from '../../../ui/PlayerMark/PlayerMark';
import { Stepper } from '../../../ui/Stepper/Stepper';
import { Piece } from '../../../wide/Piece/Piece';
import { MainButton } from '../../../wide/TableLayout/MainButton';
import { holdingOf, targetOf } from '../../ReducePanel/attacks';
import { describeLoss, victimName } from '../../ReducePanel/losses';
import { useText } from '../../text';
import { isAgainstMe } from '../../view';
import type { Play } from '../usePlay';
import styles from './Desk.module.scss';

/** A target asks for the largest attack on it. The quantity can then be lowered. */
export function Attacking({ play }: { play: Play }): ReactElement {
  const t = useText();
  const { state, onChoose } = play;
  const { largest, chosen, variants, pick, stepper } = play.attack;
  return (
    <>
      <div className={styles.options} data-many={largest.length > 2 || undefined}>
        {largest.map((attack) => {
          const name = victimName(state, attack.victim) ?? t('victim.anyone');
          return (
            <Piece
              key={targetOf(attack)}
              className={styles.option}
              control={`pick:${attack.action.offerId}`}
              selected={variants.includes(attack)}
              explanation={holdingOf(t, state, attack)}
              onPick={() => {
                pick(attack);
                onChoose(attack.action);
              }}
            >
              <PlayerMark color={colorOf(state, attack.victim.userId)} />
              <span>
                <bdi>{isAgainstMe(play, attack) ? t('attack.you', { name }) : name}</bdi>{' '}
                <small>
                  −{describeLoss(t, attack.loss)}
                  {attack.kind === 'reduceCard' && ` · ${holdingOf(t, state, attack)}`}
                </small>
              </span>
            </Piece>
          );
        })}
      </div>
      {chosen && stepper && (
        <div className={styles.buttons}>
          <Stepper label={t('quantity')} {...stepper}>
            <span className={styles.amount}>{describeLoss(t, chosen.loss)}</span>
          </Stepper>
          <MainButton action={chosen.action} onChoose={onChoose}>
            {t('do.confirm')}
          </MainButton>
        </div>
      )}
    </>
  );
}
