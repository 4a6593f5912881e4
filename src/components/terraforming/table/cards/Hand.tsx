import { type ReactElement, useState } from 'react';
import { only } from '../../../../catalogue/moves';
import { findCard } from '../../../../catalogue/terraforming/cards';
import { describeRequirement } from '../../../../catalogue/terraforming/describe';
import { entriesOf } from '../../../../catalogue/terraforming/vocabulary';
import { capitalised, quantity } from '../../../../catalogue/terraforming/words';
import { type Id, isAllowed } from '../../../../protocol/action';
import { useOfferReader } from '../../../frame/offers';
import { Piece } from '../../../wide/Piece/Piece';
import { handOf, type HeldCard, isPlayable, type Order, ORDERS } from '../../tabs/hand';
import { type Text, useText } from '../../text';
import { warningAbout } from '../../Warning/warnings';
import { useTableText } from '../text';
import type { Play } from '../usePlay';
import styles from './Dock.module.scss';
import { Shelf } from './Shelf';
import type { TableCardProps } from './TableCard';

const ORDER_NAMES = entriesOf(ORDERS).map(([name]) => name);

const LONGEST_TAG = 20;

/** A reason that is short enough to hang under its card. */
function briefly(t: Text, id: Id, reason: string): string | undefined {
  const requires = findCard(id)?.requires;
  const requirement = requires && describeRequirement(t, requires);
  const text = requirement && reason.includes(requirement) ? capitalised(requirement) : reason;
  return text.length <= LONGEST_TAG ? text : undefined;
}

/** My whole hand, each card with the price that I would pay, or what stands in its way. */
export function Hand({ play }: { play: Play }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state, board, offers, picked, isSelling } = play;
  const [order, setOrder] = useState<Order>('playability');
  const hand = handOf(t, useOfferReader(t, state), play).sort((a, b) => ORDERS[order](a, b, t));
  const canSell = only(offers, 'sell').some(({ action }) => isAllowed(action));
  const nextOrder = ORDER_NAMES[ORDER_NAMES.indexOf(order) + 1] ?? 'arrival';

  function cardOf({ id, cost, refusal }: HeldCard): TableCardProps {
    const handle = play.handle(`hand:${id}`);
    const card = { id, spot: `held:${id}`, ...handle };
    if (isSelling) return { ...card, tick: picked.includes(id) };
    if (cost === undefined) return card;

    const price = quantity(t, cost, 'money');
    const printed = findCard(id)?.cost ?? cost;
    const reason = handle.onPick ? handle.reason : refusal;
    return {
      ...card,
      reason,
      selected: board.prompt?.cardId === id || handle.selected,
      tag: (reason && briefly(t, id, reason)) ?? price,
      shortTag: price,
      remark: [
        printed === cost ? price : `${price} ${t('hand.instead', { count: printed })}`,
        warningAbout(t, play, { kind: 'play', card: id, cost }),
      ]
        .filter(Boolean)
        .join(' · '),
    };
  }

  return (
    <Shelf
      title={
        hand.some(({ verdict }) => verdict)
          ? words('handPlayable', { count: hand.filter(isPlayable).length, total: hand.length })
          : words('hand', { count: hand.length })
      }
      cards={hand.map(cardOf)}
      empty={t('hand.empty')}
      tools={
        <>
          {hand.length > 2 && (
            <Piece className={styles.tool} onPick={() => setOrder(nextOrder)}>
              {words('sort', { order: t(`order.${order}`) })}
            </Piece>
          )}
          {canSell && (
            <Piece
              className={styles.tool}
              control="open:sell"
              selected={isSelling}
              onPick={() => play.setSelling(!isSelling)}
            >
              {words('sell')}
            </Piece>
          )}
        </>
      }
    />
  );
}
