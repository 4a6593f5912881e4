import clsx from 'clsx';
import { type ComponentType, type ReactElement, type ReactNode, useRef } from 'react';
import type { Zoom } from './zoom';
import styles from './Zoomable.module.scss';

export interface ZoomableProps {
  /** Usually `ZoomButtons`, which a phone then need not load. With them, the wheel zooms too. */
  Buttons?: ComponentType<{ onPress: (move: keyof Zoom) => void }>;
  /** Told the magnification, from 1 to 4, once a gesture has ended. Only the first one given is. */
  onZoom?: (scale: number) => void;
  /** Sizes the window that the children are seen through. They are laid out to fill it. */
  className?: string;
  children: ReactNode;
}

/** A map that is pinched, then dragged. Its gestures are fetched when it is first touched. */
export function Zoomable({ Buttons, onZoom, className, children }: ZoomableProps): ReactElement {
  const content = useRef<HTMLDivElement>(null);
  const zoom = useRef<Promise<Zoom | undefined>>(undefined);
  // Offline, the map stays as it is and the next touch tries again.
  const wake = (): Promise<Zoom | undefined> =>
    (zoom.current ??= import('./zoom').then(
      ({ attachZoom }) =>
        content.current ? attachZoom(content.current, !!Buttons, onZoom) : undefined,
      () => (zoom.current = undefined),
    ));
  return (
    <div
      className={clsx(styles.window, className)}
      onPointerEnter={({ pointerType }) => (Buttons || pointerType === 'touch') && void wake()}
    >
      <div ref={content}>{children}</div>
      {Buttons && <Buttons onPress={(move) => void wake().then((moves) => moves?.[move]())} />}
    </div>
  );
}
