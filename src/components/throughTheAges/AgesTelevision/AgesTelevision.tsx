import type { ReactElement } from 'react';
import { cardName } from '../../../catalogue/throughTheAges/words';
import type { AgesBoard, AgesState, Civilisation } from '../../../protocol/throughTheAges';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { nameOf } from '../../frame/players';
import { Ledger } from '../AgesStrip/Ledger';
import { CardRow } from '../CardRow/CardRow';
import { Ages, Decks } from '../Era/Era';
import { CardIcon } from '../pieces/pieces';
import { pendingIn } from '../Relations/Relations';
import { activeHoldingsOf, tiesOf } from '../Tableau/holdings';
import { Tableau } from '../Tableau/Tableau';
import { useText } from '../text';
import { type AgesViewProps, describeEra } from '../view';
import styles from './AgesTelevision.module.scss';

function Corner(props: { state: AgesState; civilisation: Civilisation }): ReactElement {
  const t = useText();
  const { state, civilisation } = props;
  const { userId, figures, hasResigned } = civilisation;
  return (
    <div
      role="group"
      aria-label={nameOf(state, userId)}
      aria-current={userId === state.board?.activeId || undefined}
      className={styles.corner}
      data-spot={`seat:${userId}`}
    >
      <div className={styles.figures}>
        <h3>
          <PlayerName state={state} userId={userId} />
        </h3>
        {hasResigned ? t('resigned') : <Ledger figures={figures} owner={userId} />}
      </div>
      {!hasResigned && (
        <Tableau holdings={[...activeHoldingsOf(t, civilisation), ...tiesOf(state, userId)]} />
      )}
    </div>
  );
}

/** The card that is being fought or bid over, or else the last event. */
function News({ state, board }: { state: AgesState; board: AgesBoard }): ReactElement {
  const t = useText();
  const [{ card, note } = { card: board.events.last, note: t('events.last') }] = pendingIn(state);
  return (
    <p className={styles.news}>
      {card !== undefined && (
        <>
          <CardIcon id={card} size={34} />
          <span>
            <b>{cardName(t, card)}</b> <small>{note}</small>
          </span>
        </>
      )}
    </p>
  );
}

/** The board on a television: the card row, between the civilisations. */
export function AgesTelevision({ state }: AgesViewProps): ReactElement | null {
  const t = useText();
  const { board } = state;
  if (!board) return null;
  const corners = board.civilisations.map((civilisation) => (
    <Corner key={civilisation.userId} state={state} civilisation={civilisation} />
  ));
  const half = Math.ceil(corners.length / 2);
  return (
    <div className={styles.television}>
      <div className={styles.head}>
        <b className={styles.era}>{describeEra(t, board)}</b>
        <Ages board={board} />
        <News state={state} board={board} />
        <Decks board={board} />
      </div>
      <div className={styles.side}>{corners.slice(0, half)}</div>
      <CardRow board={board} keepsGaps />
      <div className={styles.side}>{corners.slice(half)}</div>
    </div>
  );
}
