import {
  autoUpdate,
  flip,
  offset,
  type Placement,
  shift,
  useFloating,
} from '@floating-ui/react-dom';
import clsx from 'clsx';
import { type HTMLAttributes, type ReactElement, use } from 'react';
import { createPortal } from 'react-dom';
import { StageContext } from '../contexts';
import styles from './Beside.module.scss';

const GAP = 10;

export interface BesideProps extends HTMLAttributes<HTMLDivElement> {
  /** The piece. Without one, it is drawn in the middle of the table. */
  anchor: Element | null | undefined;
  /** The side tried first. */
  side?: Placement;
}

/** Floats next to a piece, on a side that has room, and never covers it. */
export function Beside({ anchor, side = 'top', className, ...rest }: BesideProps): ReactElement {
  const stage = use(StageContext);
  const bounds = { boundary: stage ?? undefined, padding: GAP };
  const {
    refs: { setFloating },
    floatingStyles,
  } = useFloating({
    placement: side,
    elements: { reference: anchor },
    transform: false,
    middleware: [
      offset(GAP),
      flip({ ...bounds, crossAxis: false, fallbackAxisSideDirection: 'end' }),
      shift(bounds),
    ],
    whileElementsMounted: autoUpdate,
  });
  const box = (
    <div
      {...rest}
      ref={setFloating}
      className={clsx(styles.beside, !anchor && styles.alone, className)}
      style={anchor ? floatingStyles : undefined}
    />
  );
  return stage ? createPortal(box, stage) : box;
}
