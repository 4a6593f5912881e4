import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { at } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { readOffers } from '../../../catalogue/sevenWonders/moves';
import { coinsText, pointsText } from '../../../catalogue/sevenWonders/words';
import { isAllowed } from '../../../protocol/action';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Choice } from '../../ui/Choice/Choice';
import { Scene } from '../../ui/Scene/Scene';
import { Coins } from '../pieces/pieces';
import { useText } from '../text';
import { cityOf, type WondersPanelProps } from '../view';
import { WondersPanel } from '../WondersPanel';
import styles from './RemoveGoldPanel.module.scss';

/** REMOVE_GOLD: splits a loss between coins and debt. */
export function RemoveGoldPanel({ actions, onChoose, ...view }: WondersPanelProps): ReactElement {
  const t = useText();
  const splits = only(readOffers('REMOVE_GOLD', actions), 'loseCoins');
  const [index, select] = useDraft('split', Math.max(0, actions.findIndex(isAllowed)));
  const chosen = at(splits, index);
  const paid = chosen.gold;
  const coins = cityOf(view)?.coins;
  return (
    <WondersPanel
      {...view}
      title={t('loss.title', { coins: coinsText(t, paid + chosen.debt) })}
      subtitle={t('loss.subtitle')}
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
        <Bill note={coins !== undefined && t('loss.left', { coins: coinsText(t, coins - paid) })}>
          {t.rich('loss.bill', { coins: coinsText(t, paid) })}
        </Bill>
      }
      buttons={
        <ChooseButton action={chosen.action} onChoose={onChoose}>
          {t('loss.confirm')}
        </ChooseButton>
      }
    >
      {splits.map(({ gold, debt, action }, place) => {
        const outcome =
          debt > 0
            ? t('loss.debt', { debts: t('debts', { count: debt }), points: pointsText(t, debt) })
            : t('loss.noDebt');
        return (
          <Choice
            key={place}
            title={gold > 0 ? t('loss.pay', { coins: coinsText(t, gold) }) : t('loss.payNothing')}
            detail={isAllowed(action) ? outcome : t('loss.tooFew')}
            trailing={<Coins count={gold} />}
            disabled={!isAllowed(action)}
            selected={place === index}
            data-control={`pick:${action.offerId}`}
            onClick={() => select(place)}
          />
        );
      })}
    </WondersPanel>
  );
}
