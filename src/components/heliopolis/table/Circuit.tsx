import { type ReactElement, type ReactNode, useState } from 'react';
import { caseAfter, TRACK } from '../../../catalogue/heliopolis/track';
import { range } from '../../../catalogue/lists';
import { useDraft } from '../../frame/draft';
import { useText } from '../text';
import { myPawn } from '../view';
import type { Choosable } from './choosable';
import styles from './Circuit.module.scss';
import { squaresAfter } from './outlook';
import { Square } from './Square';
import { type HeliopolisTableProps, useOfferPiece } from './useOfferPiece';

interface Props extends HeliopolisTableProps, Pick<Choosable, 'squares'> {
  /** What stands in the middle. */
  children: ReactNode;
}

/** The track, as wide as the table. Pointing at a move shows its way, and the moves after it. */
export function Circuit({ squares, children, ...props }: Props): ReactElement {
  const t = useText();
  const offerPiece = useOfferPiece(props);
  const [pointed, point] = useState<number>();
  const [site] = useDraft<{ caseNumber?: number }>('site', {});
  const standing = myPawn(props)?.caseNumber ?? 0;

  const asked = [...squares].find(([, offer]) => offerPiece(offer).selected)?.[0];
  const move = squares.get(asked ?? pointed ?? -1);
  const steps = move?.kind === 'advance' ? move.steps : 0;
  const way = range(steps).map((step) => caseAfter(standing, step + 1));
  const next = steps > 0 ? squaresAfter(caseAfter(standing, steps)) : [];
  return (
    <div className={styles.circuit}>
      <ol aria-label={t('board.track')} data-choosing={squares.size > 0 || undefined}>
        {TRACK.map((_type, square) => {
          const offer = squares.get(square);
          return (
            <Square
              key={square}
              state={props.state}
              userId={props.userId}
              square={square}
              steps={offer?.kind === 'advance' ? offer.steps : undefined}
              lead={way.includes(square) ? 'way' : next.includes(square) ? 'next' : undefined}
              onPoint={(isPointed) =>
                point((last) => (isPointed ? square : last === square ? undefined : last))
              }
              {...offerPiece(offer)}
              selected={square === (asked ?? site.caseNumber)}
            />
          );
        })}
      </ol>
      <div className={styles.middle} data-spot="showcase">
        {children}
      </div>
    </div>
  );
}
