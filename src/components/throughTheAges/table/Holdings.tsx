import type { ReactElement } from 'react';
import { Piece } from '../../wide/Piece/Piece';
import { AgesCard } from '../AgesCard/AgesCard';
import type { Holding } from '../Tableau/holdings';
import { Tableau } from '../Tableau/Tableau';
import styles from './Holdings.module.scss';
import type { Places } from './usePlaces';

interface HoldingsProps {
  holdings: Holding[];
  /** Whose cards they are, for motion. */
  owner: string;
  /** Given for the cards on which I may act. */
  places?: Places;
}

/** A civilisation's cards, as pieces. Pointing at one shows it whole. */
export function Holdings({ holdings, owner, places }: HoldingsProps): ReactElement {
  return (
    <Tableau
      holdings={holdings}
      wrap={(plate, { card, note }) => (
        <Piece
          {...places?.pieceAt(`card:${card}`)}
          spot={`${card}:${owner}`}
          className={places?.isInviting(`card:${card}`) ? styles.inviting : undefined}
          explanation={
            <>
              <AgesCard id={card} />
              {note}
            </>
          }
        >
          {plate}
        </Piece>
      )}
    />
  );
}
