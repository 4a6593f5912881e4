import { type ReactElement, useState } from 'react';
import { cardName, cardNames } from '../../../catalogue/throughTheAges/words';
import type { Civilisation as Holdings } from '../../../protocol/throughTheAges';
import { nameOf } from '../../frame/players';
import { Piece } from '../../wide/Piece/Piece';
import { Seat } from '../../wide/Seat/Seat';
import { Sheet } from '../../wide/Sheet/Sheet';
import { AgesCard } from '../AgesCard/AgesCard';
import { Ledger } from '../AgesStrip/Ledger';
import { monuments, rulers, technologies } from '../Civilisation/chips';
import { Civilisation } from '../Civilisation/Civilisation';
import { CardIcon } from '../pieces/pieces';
import { useText } from '../text';
import type { AgesViewProps } from '../view';
import styles from './Rivals.module.scss';
import { useTableText } from './text';

/** The others' figures and rulers. Each opens on its whole civilisation. */
export function Rivals({ rivals, ...view }: AgesViewProps & { rivals: Holdings[] }): ReactElement {
  const [t, w] = [useText(), useTableText()];
  const [openedId, open] = useState<string>();
  const opened = rivals.find(({ userId }) => userId === openedId);

  function seat(rival: Holdings): ReactElement {
    const { userId: owner, civilHand, militaryLevels, colonies } = rival;
    const cards = [
      ...[...rulers(t, rival), ...monuments(t, rival)].map(({ card }) => card),
      ...colonies,
    ];
    const hands = (
      <>
        <p>{t.list([w('cardsInHand', { count: civilHand.length }), ...cardNames(t, civilHand)])}</p>
        <p>{w('militaryCards', { count: militaryLevels.length })}</p>
      </>
    );
    const more = (
      <Piece className={styles.more} explanation={hands} onPick={() => open(owner)}>
        {t('page.works')}
      </Piece>
    );
    return (
      <Seat
        key={owner}
        {...view}
        owner={owner}
        className={styles.seat}
        aside={rival.hasResigned ? t('resigned') : more}
      >
        {!rival.hasResigned && (
          <>
            <Ledger figures={rival.figures} owner={owner} />
            <div className={styles.emblems}>
              {cards.map((card) => (
                <Piece
                  key={card}
                  label={cardName(t, card)}
                  side="right"
                  explanation={<AgesCard id={card} />}
                >
                  <CardIcon id={card} />
                </Piece>
              ))}
            </div>
            <div className={styles.workers}>
              {technologies(t, rival)
                .filter(({ card }) => rival.workers[card])
                .map(({ card }) => (
                  <Piece
                    key={card}
                    label={`${cardName(t, card)} ×${rival.workers[card]}`}
                    spot={`${card}:${owner}`}
                    side="right"
                    explanation={<AgesCard id={card} />}
                  >
                    <CardIcon id={card} /> <b>{rival.workers[card]}</b>
                  </Piece>
                ))}
            </div>
          </>
        )}
      </Seat>
    );
  }

  return (
    <div className={styles.rivals}>
      {rivals.map(seat)}
      {opened && (
        <Sheet title={nameOf(view.state, opened.userId)} onClose={() => open(undefined)}>
          <Civilisation civilisation={opened} />
        </Sheet>
      )}
    </div>
  );
}
