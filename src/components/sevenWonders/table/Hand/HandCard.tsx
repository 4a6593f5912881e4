import type { ReactElement, ReactNode } from 'react';
import type { Building } from '../../../../protocol/sevenWonders';
import { VisuallyHidden } from '../../../ui/VisuallyHidden/VisuallyHidden';
import { Piece, type PieceProps } from '../../../wide/Piece/Piece';
import { Tag } from '../../../wide/Piece/Tag';
import { GameCard } from '../../GameCard/GameCard';
import { useText } from '../../text';
import { titleOf } from '../../view';
import type { Mark } from '../marks';
import styles from './Hand.module.scss';

export interface HandCardProps extends Pick<PieceProps, 'onPick' | 'reason' | 'selected'> {
  card: Building;
  mark?: Mark;
  copies?: number;
  /** I have picked another, and this one will pass on. */
  isSetAside?: boolean;
  /** Takes the mark's place while the card is pointed at or selected. */
  children?: ReactNode;
}

export function HandCard(props: HandCardProps): ReactElement {
  const { card, mark, copies = 1, isSetAside, children, ...piece } = props;
  const t = useText();
  const id = card.idname;
  const count = copies > 1 && `× ${copies}`;
  return (
    <div
      className={styles.slot}
      data-anchor
      data-raised={piece.selected || undefined}
      data-off={isSetAside || mark?.tone === 'off' || piece.reason !== undefined || undefined}
    >
      <Piece
        {...piece}
        as="div"
        side="bottom"
        className={styles.card}
        spot={piece.selected ? `hand:${id} chosen` : `hand:${id}`}
        explanation={<GameCard id={id} building={card} />}
      >
        <VisuallyHidden>
          {[titleOf(t, card), count, mark?.text].filter(Boolean).join(', ')}
        </VisuallyHidden>
        <span aria-hidden className={styles.full}>
          <GameCard id={id} building={card} />
        </span>
        <span aria-hidden className={styles.small}>
          <GameCard id={id} building={card} thumbnail />
        </span>
        {count && (
          <b aria-hidden className={styles.copies}>
            {count}
          </b>
        )}
        {mark && (
          <span aria-hidden className={styles.mark}>
            <Tag tone={mark.tone}>{mark.text}</Tag>
          </span>
        )}
      </Piece>
      {children}
    </div>
  );
}
