import { type ReactElement, useState } from 'react';
import { cardNames } from '../../../catalogue/throughTheAges/words';
import type { Civilisation as Rival } from '../../../protocol/throughTheAges';
import { nameOf } from '../../frame/players';
import { Piece } from '../../wide/Piece/Piece';
import { Seat } from '../../wide/Seat/Seat';
import { Sheet } from '../../wide/Sheet/Sheet';
import { Ledger } from '../AgesStrip/Ledger';
import { Civilisation } from '../Civilisation/Civilisation';
import { activeHoldingsOf } from '../Tableau/holdings';
import { useText } from '../text';
import type { AgesViewProps } from '../view';
import { Holdings } from './Holdings';
import styles from './Rivals.module.scss';
import { useTableText } from './text';

/** The others' figures and cards. Each opens on its whole civilisation. */
export function Rivals({ rivals, ...view }: AgesViewProps & { rivals: Rival[] }): ReactElement {
  const [t, w] = [useText(), useTableText()];
  const [openedId, open] = useState<string>();
  const opened = rivals.find(({ userId }) => userId === openedId);

  function seat(rival: Rival): ReactElement {
    const { userId: owner, civilHand, militaryLevels } = rival;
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
            <Holdings holdings={activeHoldingsOf(t, rival)} owner={owner} />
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
