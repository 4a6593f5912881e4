import type { ReactElement } from 'react';
import { BARRACK_GOLD } from '../../../catalogue/heliopolis/figures';
import type { HeliopolisOffer } from '../../../catalogue/heliopolis/moves';
import { useOfferReader } from '../../frame/offers';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { Button } from '../../ui/Button/Button';
import { Token } from '../../ui/Token/Token';
import { describeOffer } from '../describeOffer';
import { Amount } from '../pieces/pieces';
import { useText } from '../text';
import type { HeliopolisPanelProps } from '../view';
import styles from './ActionList.module.scss';

interface ActionListProps extends Omit<HeliopolisPanelProps, 'actions'> {
  offers: readonly HeliopolisOffer[];
}

/** One row for each offer, with its price and its Choisir. */
export function ActionList({
  state,
  userId,
  offers,
  onChoose,
}: ActionListProps): ReactElement | null {
  const t = useText();
  const { reasonOf, textOf } = useOfferReader(t, state);
  if (offers.length === 0) return null;
  return (
    <ul className={styles.list}>
      {offers.map((offer, index) => {
        const { title, detail, look, price } = describeOffer(
          t,
          offer,
          textOf(offer.action, 'name'),
          state.board,
        );
        const reason = reasonOf(offer.action);
        const owner = offer.kind === 'advance' ? offer.barrackOwner : undefined;
        return (
          <li key={index} data-disabled={reason !== undefined || undefined}>
            {look && <Token {...look} size={36} />}
            <span className={styles.text}>
              <b>{title}</b>
              {(reason ?? detail) && <small>{reason ?? detail}</small>}
              {owner !== undefined && (
                <small className={styles.barrack}>
                  {String(owner) === userId
                    ? t('row.ownBarrack', { gold: BARRACK_GOLD })
                    : t.rich('row.otherBarrack', {
                        gold: BARRACK_GOLD,
                        player: () => <PlayerName state={state} userId={owner} markSize={13} />,
                      })}
                </small>
              )}
            </span>
            {price && <Amount {...price} />}
            <Button
              size="small"
              aria-label={t('row.choose', { title })}
              disabled={reason !== undefined}
              data-control={offer.action.offerId}
              onClick={() => onChoose(offer.action)}
            >
              {t('choose')}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
