import type { Spot } from './cues';

export interface Place {
  element: HTMLElement | SVGElement;
  /** Its centre and its size, in the window's pixels. */
  x: number;
  y: number;
  width: number;
  height: number;
}

export function placeOf(element: Place['element']): Place {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { element, x: x + width / 2, y: y + height / 2, width, height };
}

/** False for what is hidden, or has been scrolled out of a box around it. */
function isInView({ element, x, y, width }: Place): boolean {
  if (width === 0) return false;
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
