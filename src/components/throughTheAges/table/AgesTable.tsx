import type { ReactElement } from 'react';
import { only } from '../../../catalogue/moves';
import { findCard } from '../../../catalogue/throughTheAges/cards';
import { cardName } from '../../../catalogue/throughTheAges/words';
import type { LogEntry } from '../../../protocol/state';
import { TableJournal } from '../../wide/TableJournal/TableJournal';
import { MainButton } from '../../wide/TableLayout/MainButton';
import { TableLayout } from '../../wide/TableLayout/TableLayout';
import { AgesCard } from '../AgesCard/AgesCard';
import { OfferButton } from '../AgesPanel/AgesPanel';
import { Ledger } from '../AgesStrip/Ledger';
import { useDiscard } from '../DiscardPanel/useDiscard';
import { type Text, useText } from '../text';
import { describeEra, myCivilisation, questionIn } from '../view';
import styles from './AgesTable.module.scss';
import { Decision, World } from './Aside';
import { Hand, Row } from './Cards';
import { Realm } from './Realm';
import { Rivals } from './Rivals';
import { type AgesTableProps, type Places, usePlaces } from './usePlaces';

function Buttons({ places, ...props }: AgesTableProps & { places: Places }): ReactElement {
  const t = useText();
  const { offer, picked, action } = useDiscard(props);
  // In the other phases, to pass is to give something up.
  const movesOn = ['POLITICS', 'ACTIONS'].includes(props.state.state);
  const [onward] = only(places.offersAt('bar'), 'pass', 'endTurn');
  return (
    <>
      {onward && (
        <OfferButton
          of={props}
          action={onward.action}
          size="small"
          className={undefined}
          variant={movesOn ? 'primary' : 'secondary'}
        />
      )}
      {offer && (
        <MainButton action={action} onChoose={props.onChoose}>
          {t('discard')} {picked.length}/{offer.count}
        </MainButton>
      )}
    </>
  );
}

function explainName(t: Text, text: string, { phrase }: LogEntry): ReactElement | undefined {
  const id = phrase?.args?.card;
  return typeof id === 'string' && findCard(id) && text === cardName(t, id) ? (
    <AgesCard id={id} />
  ) : undefined;
}

/** The row runs across the top. My civilisation lies between the rivals' and what we share. */
export default function AgesTable(props: AgesTableProps): ReactElement | null {
  const t = useText();
  const places = usePlaces(props);
  const { state, userId } = props;
  const view = { state, userId };
  const { board } = state;
  if (!board) return null;
  const own = myCivilisation(view);
  const shown = own ?? myCivilisation({ state, userId: board.activeId });
  return (
    <TableLayout
      {...view}
      title={describeEra(t, board)}
      prompt={questionIn(t, state)}
      buttons={<Buttons {...props} places={places} />}
      className={own ? styles.seated : styles.watching}
    >
      <Row board={board} places={places} />
      {shown && <Realm {...view} civilisation={shown} places={places} />}
      {own && <Hand {...props} own={own} places={places} />}
      <Rivals {...view} rivals={board.civilisations.filter((other) => other !== shown)} />
      <div className={styles.aside}>
        <Decision {...props} board={board} places={places} />
        <World {...props} board={board} places={places} />
        <TableJournal
          {...view}
          className={styles.journal}
          explainName={(text, entry) => explainName(t, text, entry)}
          explainPlayer={(owner) => {
            const civilisation = myCivilisation({ state, userId: owner });
            return civilisation && <Ledger figures={civilisation.figures} />;
          }}
        />
      </div>
    </TableLayout>
  );
}
