import type { ReactElement } from 'react';
import { only } from '../../../catalogue/moves';
import { cardName } from '../../../catalogue/terraforming/cards';
import { cardIn, readOffers, type TerraformingOffer } from '../../../catalogue/terraforming/moves';
import { RESOURCES } from '../../../catalogue/terraforming/vocabulary';
import { isThing, quantity } from '../../../catalogue/terraforming/words';
import { isAllowed } from '../../../protocol/action';
import type { TerraformingState } from '../../../protocol/terraforming';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Panel } from '../../frame/Panel/Panel';
import { colorOf } from '../../frame/players';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { Stepper } from '../../ui/Stepper/Stepper';
import { THING_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { Showcase } from '../Showcase/Showcase';
import { isAgainstMe, sourceName, type TerraformingPanelProps } from '../view';
import { describeLoss, victimName } from './losses';
import styles from './ReducePanel.module.scss';

type Attack = TerraformingOffer<'reduce' | 'reduceCard'>;

/** Offers that differ only by their quantity share a target. */
function targetOf(attack: Attack): string {
  const { victim, loss } = attack;
  return [victim.userId, victim.username, loss.resource, cardIn(attack)].join();
}

function holdingOf({ board }: TerraformingState, attack: Attack): string | undefined {
  if (attack.kind === 'reduceCard') return `Sur ${cardName(attack.card)}`;
  const { victim, loss } = attack;
  const player = board?.players.find(({ userId }) => userId === victim.userId);
  const resource = RESOURCES.find((name) => name === loss.resource);
  if (!player || !resource) return undefined;
  return loss.isProduction
    ? `Produit ${quantity(player.production[resource], resource)}`
    : `Possède ${quantity(player.stock[resource], resource)}`;
}

/** Picks who loses resources or production, and how many. */
export function ReducePanel({
  state,
  userId,
  actions,
  onChoose,
}: TerraformingPanelProps): ReactElement {
  const offers = readOffers('REDUCE_ANY', actions);
  const attacks = only(offers, 'reduce', 'reduceCard')
    .filter(({ action }) => isAllowed(action))
    .sort((a, b) => b.loss.count - a.loss.count);
  const [mercy] = only(offers, 'spare');
  const isMine = (attack: Attack): boolean => isAgainstMe({ state, userId }, attack);
  const largest = attacks
    .filter(
      (attack, index) =>
        attacks.findIndex((other) => targetOf(other) === targetOf(attack)) === index,
    )
    .sort((a, b) => Number(isMine(a)) - Number(isMine(b)));
  const [index, setIndex] = useDraft('attack', -1);
  const chosen = attacks[index];
  const variants = attacks.filter((attack) => chosen && targetOf(attack) === targetOf(chosen));
  return (
    <Panel
      title="Qui visez-vous ?"
      subtitle={sourceName(state)}
      dock={
        chosen && variants.length > 1 ? (
          <Stepper
            label="Quantité"
            value={chosen.loss.count}
            values={variants.map(({ loss }) => loss.count)}
            onChange={(count) =>
              setIndex(
                attacks.findIndex(
                  (attack) => variants.includes(attack) && attack.loss.count === count,
                ),
              )
            }
          >
            {describeLoss(chosen.loss)}
          </Stepper>
        ) : (
          <Bill>{chosen ? <b>{describeLoss(chosen.loss)}</b> : 'Choisissez un joueur'}</Bill>
        )
      }
      buttons={
        <>
          {mercy && <Button onClick={() => onChoose(mercy.action)}>Personne</Button>}
          <ChooseButton action={chosen?.action} onChoose={onChoose}>
            Valider
          </ChooseButton>
        </>
      }
      before={<Showcase id={state.board?.prompt?.cardId} />}
    >
      {largest.map((attack) => {
        const { victim, loss } = attack;
        return (
          <Choice
            key={targetOf(attack)}
            leading={<PlayerMark color={colorOf(state, victim.userId)} size={24} />}
            title={`${victimName(state, victim)}${isMine(attack) ? ' (vous)' : ''}`}
            detail={holdingOf(state, attack)}
            trailing={
              <>
                <b className={styles.loss}>−{describeLoss(loss)}</b>{' '}
                {isThing(loss.resource) && <Piece look={THING_LOOKS[loss.resource]} size={28} />}
              </>
            }
            selected={variants.includes(attack)}
            onClick={() => setIndex(attacks.indexOf(attack))}
          />
        );
      })}
    </Panel>
  );
}
