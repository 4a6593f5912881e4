import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { coinsText, pointsText } from '../../../../catalogue/sevenWonders/words';
import { isAllowed } from '../../../../protocol/action';
import { useDraft } from '../../../frame/draft';
import { Scene } from '../../../ui/Scene/Scene';
import { Piece } from '../../../wide/Piece/Piece';
import { useText } from '../../text';
import { cityOf } from '../../view';
import type { DecisionProps } from '../props';
import styles from './Offers.module.scss';

/** Each way to share a loss between coins and debt. */
export function Splits({ offers, chosen, onChoose, ...view }: DecisionProps): ReactElement {
  const t = useText();
  const [index, select] = useDraft('split', -1);
  const coins = cityOf(view)?.coins ?? 0;
  return (
    <div className={styles.splits}>
      {offers.splits.map(({ gold, debt, action }, place) => (
        <Piece
          key={place}
          as="div"
          className={styles.split}
          selected={chosen ? (chosen.gold ?? 0) === gold : place === index}
          reason={isAllowed(action) ? undefined : t('loss.tooFew')}
          control={action.offerId}
          onPick={() => {
            select(place);
            onChoose(action);
          }}
        >
          <span className={styles.picture}>
            <Scene
              sky={debt > 0 ? 'violet' : 'sand'}
              seed={place}
              terrain="city"
              ratio={2}
              subject={debt > 0 ? gameIcon('hooded-figure') : gameIcon('coins-pile')}
            />
          </span>
          <b>{gold > 0 ? t('loss.pay', { coins: coinsText(t, gold) }) : t('loss.payNothing')}</b>{' '}
          <span data-debt={debt > 0 || undefined}>
            {debt > 0
              ? t('loss.debt', { debts: t('debts', { count: debt }), points: pointsText(t, debt) })
              : t('loss.noDebt')}
          </span>{' '}
          {isAllowed(action) && (
            <small>{t('loss.left', { coins: coinsText(t, coins - gold) })}</small>
          )}
        </Piece>
      ))}
    </div>
  );
}
