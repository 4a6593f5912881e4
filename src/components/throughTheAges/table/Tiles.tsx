import type { ReactElement } from 'react';
import { cardName } from '../../../catalogue/throughTheAges/words';
import { Piece } from '../../wide/Piece/Piece';
import { AgesCard } from '../AgesCard/AgesCard';
import type { Chip } from '../CardChips/CardChips';
import { CardIcon } from '../pieces/pieces';
import { useText } from '../text';
import styles from './Tiles.module.scss';
import type { Places } from './usePlaces';

interface TilesProps {
  chips: Chip[];
  /** Given for the cards on which I may act. */
  places?: Places;
}

/** Cards in play, each by its emblem, its name and a note. */
export function Tiles({ chips, places }: TilesProps): ReactElement {
  const t = useText();
  return (
    <>
      {chips.map(({ card, note }, index) => (
        <li
          key={index}
          className={styles.tile}
          data-inviting={places?.isInviting(`card:${card}`) || undefined}
        >
          <Piece {...places?.pieceAt(`card:${card}`)} explanation={<AgesCard id={card} />}>
            <CardIcon id={card} />
            <span>
              <b>{cardName(t, card)}</b> {note && <small>{note}</small>}
            </span>
          </Piece>
        </li>
      ))}
    </>
  );
}
