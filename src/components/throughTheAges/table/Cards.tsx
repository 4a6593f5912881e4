import type { CSSProperties, ReactElement } from 'react';
import { range } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { SLOT_COSTS } from '../../../catalogue/throughTheAges/figures';
import { isAllowed } from '../../../protocol/action';
import type { AgesBoard, Civilisation } from '../../../protocol/throughTheAges';
import { Piece } from '../../wide/Piece/Piece';
import { Tag } from '../../wide/Piece/Tag';
import { AgesCard } from '../AgesCard/AgesCard';
import { Price } from '../amounts/amounts';
import { useDiscard } from '../DiscardPanel/useDiscard';
import { useText } from '../text';
import { militaryHand } from '../view';
import styles from './Cards.module.scss';
import { useTableText } from './text';
import type { AgesTableProps, Places } from './usePlaces';

/** Each card at its price for me, or else at its slot's. */
export function Row({ board, places }: { board: AgesBoard; places: Places }): ReactElement {
  const t = useText();
  return (
    <ol className={styles.row} aria-label={t('row')}>
      {board.row.map((id, slot) => {
        const [offer] = only(places.offersAt(`row:${slot}`), 'take');
        const cost = offer ? offer.action.price : { civilActions: SLOT_COSTS[slot] };
        return (
          <li key={slot} data-swept={slot < board.sweep || undefined}>
            {id !== null && (
              <Piece
                {...places.pieceAt(`row:${slot}`)}
                spot={`row:${slot}`}
                side="bottom"
                className={styles.card}
                explanation={
                  <>
                    <AgesCard id={id} />
                    {slot < board.sweep && t('row.swept')}
                  </>
                }
              >
                <AgesCard id={id} thumbnail />
                <Tag tone={!offer ? 'paper' : isAllowed(offer.action) ? 'go' : 'off'}>
                  {cost?.civilActions ? <Price goods={cost} /> : 0}
                </Tag>
              </Piece>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** Any more would make the cards beside them smaller. */
const MOST_PLACES = 4;
const freePlaces = (cards: string[], limit: number): number =>
  Math.max(0, Math.min(limit, MOST_PLACES) - cards.length);

/** The civil cards, then the military ones, which a discard picks among. */
export function Hand({
  own,
  places,
  ...props
}: AgesTableProps & { own: Civilisation; places: Places }): ReactElement {
  const [t, w] = [useText(), useTableText()];
  const { offer, picked, toggle } = useDiscard(props);
  const hands = [
    { title: t('hand.civil'), cards: own.civilHand, limit: own.figures.civilHandLimit },
    {
      title: t('hand.military'),
      cards: militaryHand(props.state),
      limit: own.figures.militaryHandLimit,
      isPicking: offer !== undefined,
    },
  ];
  return (
    <div role="group" aria-label={w('hand')} className={styles.hands} data-spot="hand">
      {hands.map(({ title, cards, limit, isPicking }) => (
        <div
          key={title}
          className={styles.hand}
          style={{ '--count': cards.length + freePlaces(cards, limit) } as CSSProperties}
        >
          <h3>
            {title} · {cards.length}/{limit}
          </h3>
          <ul>
            {cards.map((id, index) => (
              <li key={index}>
                <Piece
                  {...(isPicking
                    ? {
                        onPick: () => toggle(index),
                        selected: picked.includes(index),
                        control: `card:${index}`,
                      }
                    : places.pieceAt(`hand:${id}`))}
                  side="top"
                  className={places.isInviting(`hand:${id}`) ? styles.inviting : styles.card}
                  explanation={<AgesCard id={id} />}
                >
                  <AgesCard id={id} thumbnail />
                </Piece>
              </li>
            ))}
            {range(freePlaces(cards, limit)).map((index) => (
              <li key={`free ${index}`} aria-hidden className={styles.free} />
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
