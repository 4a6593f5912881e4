import type { ReactElement } from 'react';
import { only } from '../../../../catalogue/moves';
import { useOfferReader } from '../../../frame/offers';
import { Piece } from '../../../wide/Piece/Piece';
import { additionOf } from '../../ExchangePanel/exchanges';
import { GameCard } from '../../GameCard/GameCard';
import { useText } from '../../text';
import { offerLabel } from '../../view';
import { useTableText } from '../text';
import type { Play } from '../usePlay';
import { Attacking } from './Attacking';
import styles from './Desk.module.scss';
import { Exchanging } from './Exchanging';
import { Paying } from './Paying';

export const needsDesk = ({ offers, options }: Play): boolean =>
  options.length + only(offers, 'pay', 'exchange', 'reduce', 'reduceCard').length > 0;

/** What a card asks that is not a piece: a payment, a quantity, one of its effects. */
export function Desk({ play }: { play: Play }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state, board, offers, options, attack, chosen, onChoose } = play;
  const { reasonOf } = useOfferReader(t, state);
  const source = board.prompt?.cardId;
  return (
    <section aria-label={words('decision')} className={styles.desk} data-anchor>
      {source && (
        <Piece className={styles.source} explanation={<GameCard id={source} />}>
          <GameCard id={source} />
        </Piece>
      )}
      <div className={styles.controls}>
        {options.length > 0 && (
          <div className={styles.options} data-many={options.length > 3 || undefined}>
            {options.map((offer, index) => (
              <Piece
                key={index}
                className={styles.option}
                reason={reasonOf(offer.action)}
                control={offer.action.offerId}
                selected={chosen === offer.action}
                onPick={() => onChoose(offer.action)}
              >
                {offer.kind === 'add'
                  ? t('exchange.add', additionOf(t, offer))
                  : offerLabel(t, offer.action)}
              </Piece>
            ))}
          </div>
        )}
        {only(offers, 'pay').length > 0 && <Paying play={play} />}
        {only(offers, 'exchange').length > 0 && <Exchanging play={play} />}
        {attack.largest.length > 0 && <Attacking play={play} />}
      </div>
    </section>
  );
}
