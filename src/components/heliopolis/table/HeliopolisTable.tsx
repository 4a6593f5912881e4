import type { ReactElement } from 'react';
import { BARRACK_GOLD } from '../../../catalogue/heliopolis/figures';
import { isAllowed } from '../../../protocol/action';
import { idsOf } from '../../../protocol/heliopolis';
import { Button } from '../../ui/Button/Button';
import { Score } from '../../wide/Seat/Points';
import { TableJournal } from '../../wide/TableJournal/TableJournal';
import { MainButton } from '../../wide/TableLayout/MainButton';
import { TableLayout } from '../../wide/TableLayout/TableLayout';
import { HeliopolisCard } from '../HeliopolisCard/HeliopolisCard';
import { Amount } from '../pieces/pieces';
import { handByGod, useOffering, usePurchase } from '../selections';
import { useText } from '../text';
import { myPawn, offersIn } from '../view';
import { Hand, River } from './Cards';
import { choosable } from './choosable';
import { Circuit } from './Circuit';
import { explainName } from './explainName';
import styles from './HeliopolisTable.module.scss';
import { Rivals, scoreLines } from './Rivals';
import { Site } from './Site';
import { useTableText } from './text';
import type { HeliopolisTableProps } from './useOfferPiece';

/** What the bar says of the selection, and the button that turns it into a move. */
function useBar(props: HeliopolisTableProps): { note?: string; main?: ReactElement } {
  const [t, w] = [useText(), useTableText()];
  const { positions, price, goldLeft, obstacle, unlimited, action } = usePurchase(props);
  const offering = useOffering(props);
  const { onChoose } = props;
  switch (props.actions.length > 0 && props.state.state) {
    case 'MARKET_STATE':
      return {
        note: obstacle ?? t('buy.left', { gold: goldLeft }),
        main: (
          <MainButton action={unlimited?.action ?? action} onChoose={onChoose}>
            {unlimited
              ? t.rich('buy.unlimited', { amount: () => <Amount {...unlimited.price} /> })
              : w.rich('buy', {
                  count: positions.length,
                  amount: () => <Amount good="GOLD" count={price} />,
                })}
          </MainButton>
        ),
      };
    case 'SACRIFICE_STATE':
      return {
        note: offering.verdict,
        main: (
          <MainButton action={offering.action} onChoose={onChoose}>
            {t('sacrifice.confirm')}
          </MainButton>
        ),
      };
    case 'BARRACK_STATE':
      return { note: t('barrack.subtitle', { gold: BARRACK_GOLD }) };
    default:
      return {};
  }
}

/** The track is the table: the river and each square's offers lie inside it, the hand below. */
export default function HeliopolisTable(props: HeliopolisTableProps): ReactElement {
  const [t, w] = [useText(), useTableText()];
  const { state, userId, onChoose } = props;
  const view = { state, userId };
  const { note, main } = useBar(props);
  const me = myPawn(view);
  const { squares, hand, river, loot, tiles, pass } = choosable(offersIn(props), {
    standing: me?.caseNumber ?? 0,
    hand: handByGod(view),
    river: idsOf(state.river),
    offered: useOffering(props).selected,
  });
  const hasCard = hand.some((use) => typeof use === 'object' && isAllowed(use.action));
  const isMoveOnly = state.state === 'MAIN_STATE' && !hasCard;
  return (
    <TableLayout
      {...view}
      title={w('round', { round: state.board?.round ?? 1 })}
      prompt={isMoveOnly ? w('prompt.moveOnly') : w.find(`prompt.${state.state}`)}
      note={note}
      buttons={
        <>
          {pass && (
            <Button
              size="small"
              disabled={!isAllowed(pass.action)}
              data-control={pass.action.offerId}
              onClick={() => onChoose(pass.action)}
            >
              {t('pass')}
            </Button>
          )}
          {main}
        </>
      }
      className={me ? styles.seated : styles.watching}
    >
      <Circuit {...props} squares={squares}>
        <River {...props} uses={river} />
        <Site {...props} tiles={tiles} />
      </Circuit>
      {me && <Hand {...props} uses={hand} />}
      <Rivals {...props} loot={loot} />
      <TableJournal
        {...view}
        Card={HeliopolisCard}
        className={styles.journal}
        explainName={(text, { phrase }) =>
          explainName(t, text, 'caseType' in (phrase?.args ?? {}), state.board)
        }
        explainPlayer={(owner) => {
          const pawn = myPawn({ state, userId: owner });
          return pawn && <Score lines={scoreLines(w, state, pawn)} />;
        }}
      />
    </TableLayout>
  );
}
