import type { Spot } from './cues';

export interface Place {
  element: HTMLElement | SVGElement;
  /** Its centre and its size, in the window's pixels, from the corner of the screen's box if it has one. */
  x: number;
  y: number;
  width: number;
  height: number;
}

export function placeOf(element: Place['element']): Place {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { left = 0, top = 0 } = element.closest('[data-tablee-box]')?.getBoundingClientRect() ?? {};
  return { element, x: x - left + width / 2, y: y - top + height / 2, width, height };
}

/** False for what is hidden, or has been scrolled out of a box around it. */
function isInView({ element, width, height }: Place): boolean {
  if (width === 0) return false;
  const corner = element.getBoundingClientRect();
  const [x, y] = [corner.x + width / 2, corner.y + height / 2];
  for (let box = element.parentElement; box; box = box.parentElement) {
    if (getComputedStyle(box).overflow === 'visible') continue;
    const { left, right, top, bottom } = box.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) return false;
  }
  return true;
}

export function allAt(screen: Element, spot: Spot): Place[] {
  return [spot]
    .flat()
    .flatMap((name) => [
      ...screen.querySelectorAll<Place['element']>(`[data-spot~="${CSS.escape(name)}"]`),
    ])
    .map(placeOf)
    .filter(isInView);
}

export const find = (screen: Element, spot: Spot): Place | undefined => allAt(screen, spot)[0];

/** How many of the window's pixels make one of those in which an element is translated. */
export function scaleOf({ element, width }: Place): number {
  if (element instanceof HTMLElement) return width / element.offsetWidth;
  const parent = element.parentElement;
  return (parent instanceof SVGGraphicsElement && parent.getScreenCTM()?.a) || 1;
}
