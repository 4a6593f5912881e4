import { type RefObject, useLayoutEffect, useState } from 'react';
import type { ViewBox } from './geography';

/** Coarse, so that a box that changes by a few pixels is not lettered again. */
const STEP = 0.02;
/** Beyond this the letters grow with the map; below, they would bury it. */
const [LEAST, MOST] = [0.3, 1.3];

/** How many pixels a unit of a drawing takes, when it is fitted in this element and zoomed. */
export function useScale(
  box: RefObject<HTMLElement | null>,
  [, , width, height]: ViewBox,
  zoom = 1,
): number {
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const measure = (): void => {
      const fit = zoom * Math.min(element.clientWidth / width, element.clientHeight / height);
      if (fit > 0) setScale(Math.min(MOST, Math.max(LEAST, Math.floor(fit / STEP) * STEP)));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [box, width, height, zoom]);
  return scale;
}
