import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { gameIcon } from '../../../catalogue/gameIcon';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { coinsText } from '../../../catalogue/sevenWonders/describe';
import { readOffers } from '../../../catalogue/sevenWonders/moves';
import { isAllowed } from '../../../protocol/action';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Choice } from '../../ui/Choice/Choice';
import { Scene } from '../../ui/Scene/Scene';
import { Coins } from '../pieces/pieces';
import { cityOf, type WondersPanelProps } from '../view';
import { WondersPanel } from '../WondersPanel';
import styles from './RemoveGoldPanel.module.scss';

/** REMOVE_GOLD: splits a loss between coins and debt. */
export function RemoveGoldPanel({ actions, onChoose, ...view }: WondersPanelProps): ReactElement {
  const splits = only(readOffers('REMOVE_GOLD', actions), 'loseCoins');
  const [index, select] = useDraft('split', Math.max(0, actions.findIndex(isAllowed)));
  const chosen = at(splits, index);
  const paid = chosen.gold;
  const coins = cityOf(view)?.coins;
  return (
    <WondersPanel
      {...view}
      title={`Vous perdez ${coinsText(paid + chosen.debt)}`}
      subtitle="Chaque pièce non payée devient une dette"
      before={
        <div className={styles.picture}>
          <Scene
            sky="violet"
            seed="loss"
            terrain="city"
            ratio={2.2}
            subject={gameIcon('hooded-figure')}
            left={gameIcon('ancient-columns')}
            right={gameIcon('locked-chest')}
          />
        </div>
      }
      dock={
        <Bill note={coins !== undefined && `Il vous restera ${coinsText(coins - paid)}`}>
          <b>{coinsText(paid)}</b> à la banque
        </Bill>
      }
      buttons={
        <ChooseButton action={chosen.action} onChoose={onChoose}>
          Valider
        </ChooseButton>
      }
    >
      {splits.map(({ gold, debt, action }, place) => {
        const outcome =
          debt > 0
            ? `${plural(debt, 'dette')} : −${plural(debt, 'point')} en fin de partie`
            : 'Aucune dette';
        return (
          <Choice
            key={place}
            title={gold > 0 ? `Payer ${coinsText(gold)}` : 'Ne rien payer'}
            detail={isAllowed(action) ? outcome : 'Vous n’avez pas assez de pièces'}
            trailing={<Coins count={gold} />}
            disabled={!isAllowed(action)}
            selected={place === index}
            onClick={() => select(place)}
          />
        );
      })}
    </WondersPanel>
  );
}
