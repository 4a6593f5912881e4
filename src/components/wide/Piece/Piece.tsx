import clsx from 'clsx';
import {
  createElement,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useId,
} from 'react';
import type { BesideProps } from '../Beside/Beside';
import { Explanation } from './Explanation';
import styles from './Piece.module.scss';
import { usePointing } from './usePointing';

export interface PieceProps {
  /** `g` inside a drawing, which then draws its own lit and selected looks. */
  as?: 'span' | 'div' | 'g';
  /** Its name for a screen reader; its content by default. */
  label?: string;
  /** Shown beside it when it is pointed at, focused or held. */
  explanation?: ReactNode;
  /** Where the explanation goes, if there is room. */
  side?: BesideProps['side'];
  /** Lights it, as something that may be chosen. */
  onPick?: (piece: Element) => void;
  /** Why it may not be chosen now. Giving a reason dims it. */
  reason?: string;
  selected?: boolean;
  /** Its name for motion: see `Spot`. */
  spot?: string;
  /** Its name when a move is lit; its `spot` by default. */
  control?: string;
  onPoint?: (isPointed: boolean) => void;
  className?: string;
  style?: CSSProperties;
  transform?: string;
  children: ReactNode;
}

/** Anything on the table. The arrow keys reach every piece, and Tab those that may be chosen. */
export function Piece(props: PieceProps): ReactElement {
  const { as = 'span', label, explanation, side, onPick, reason, selected } = props;
  const { explained, stopExplaining, endsHold, handlers } = usePointing(props.onPoint);
  const explanationId = useId();
  const isButton = onPick !== undefined || reason !== undefined;
  const isLit = onPick !== undefined && reason === undefined;
  const isExplained = explained !== undefined && Boolean(explanation || reason);

  function pick(event: MouseEvent | KeyboardEvent): void {
    if (!isLit || event.isDefaultPrevented()) return;
    // A piece inside another takes the press for itself.
    event.preventDefault();
    stopExplaining();
    onPick(event.currentTarget);
  }

  return (
    <>
      {createElement(
        as,
        {
          ...handlers,
          role: isButton ? 'button' : label && 'img',
          tabIndex: isLit ? 0 : -1,
          'aria-label': label,
          'aria-pressed': isButton ? selected : undefined,
          'aria-disabled': (isButton && !isLit) || undefined,
          'aria-description': reason,
          'aria-describedby': isExplained ? explanationId : undefined,
          'data-piece': isLit ? 'lit' : isButton ? 'dimmed' : 'plain',
          'data-explained': Boolean(explanation || reason) || undefined,
          'data-selected': selected || undefined,
          'data-spot': props.spot,
          'data-control': isLit ? (props.control ?? props.spot) : undefined,
          className: clsx(styles.piece, as !== 'g' && styles.box, props.className),
          style: props.style,
          transform: props.transform,
          onClick: (event: MouseEvent) => (endsHold() ? event.preventDefault() : pick(event)),
          onKeyDown(event: KeyboardEvent) {
            if (event.key === 'Escape') stopExplaining();
            if (event.target === event.currentTarget && ['Enter', ' '].includes(event.key))
              pick(event);
          },
        },
        props.children,
      )}
      {isExplained && (
        <Explanation id={explanationId} anchor={explained} side={side} reason={reason}>
          {explanation}
        </Explanation>
      )}
    </>
  );
}
