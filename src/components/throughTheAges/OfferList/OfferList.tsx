import type { ReactElement } from 'react';
import { cardName, describeParty } from '../../../catalogue/throughTheAges/words';
import { isAllowed } from '../../../protocol/action';
import type { AgesAction, AgesMove, Civilisation } from '../../../protocol/throughTheAges';
import { useOfferReader } from '../../frame/offers';
import { Choice } from '../../ui/Choice/Choice';
import { actionName } from '../actionName';
import { Changes, Price } from '../amounts/amounts';
import { CardIcon, Mark } from '../pieces/pieces';
import { type Text, useText } from '../text';
import { type AgesPanelProps, myCivilisation } from '../view';
import styles from './OfferList.module.scss';

function replacedBy(move: AgesMove | undefined, own: Civilisation): string | undefined {
  if (move?.kind === 'lead') return own.leader;
  return move?.kind === 'playTactic' || move?.kind === 'copyTactic' ? own.tactic : undefined;
}

/** What a move's name and figures leave out. */
export function remarkOn(
  t: Text,
  move: AgesMove | undefined,
  own: Civilisation | undefined,
): string | undefined {
  const replaced = own && replacedBy(move, own);
  if (replaced !== undefined) return t('replaces', { card: cardName(t, replaced) });
  if (move?.kind === 'attack') return t('strengths', move);
  if (move?.kind === 'colonise') return t('force', move);
  if (move?.kind !== 'bid') return undefined;
  return t('bid.party', { party: describeParty(t, [...move.units, ...move.cards], move.discards) });
}

function cardOfMove(move: AgesMove | undefined): string | undefined {
  if (move?.kind === 'choose') return move.cards[0];
  return move && 'card' in move ? move.card : undefined;
}

interface OfferListProps extends AgesPanelProps {
  /** For rows that stand beside their card. */
  isBare?: boolean;
}

/** One row for each action: its price, and what it changes or why it is refused. */
export function OfferList({ actions, onChoose, isBare, ...view }: OfferListProps): ReactElement {
  const t = useText();
  const reader = useOfferReader(t, view.state);
  const own = myCivilisation(view);

  function iconOf({ move }: AgesAction): ReactElement | undefined {
    const card = cardOfMove(move);
    if (isBare || (card === undefined && move?.kind !== 'grow')) return undefined;
    // The buildings that a raid chooses among are a rival's.
    const count = card === undefined || move?.kind === 'choose' ? undefined : own?.workers[card];
    return (
      <span className={styles.icon} aria-hidden>
        {card === undefined ? <Mark of="population" size={36} /> : <CardIcon id={card} size={36} />}
        {Boolean(count) && <b>{count}</b>}
      </span>
    );
  }

  return (
    <div className={styles.list}>
      {actions.map((action, index) => {
        const reason = reader.reasonOf(action);
        const remark = remarkOn(t, action.move, own) ?? reader.textOf(action, 'description');
        return (
          <Choice
            key={index}
            className={styles.offer}
            data-control={action.offerId}
            leading={iconOf(action)}
            title={actionName(t, reader, action)}
            detail={
              <>
                {(reason ?? remark) && <span>{reason ?? remark}</span>}{' '}
                {reason === undefined && <Changes action={action} />}
              </>
            }
            trailing={<Price goods={action.price} />}
            disabled={!isAllowed(action)}
            onClick={() => onChoose(action)}
          />
        );
      })}
    </div>
  );
}
