import { type Host } from '../../ui/host';
import type { Press } from '../guide';

/** Disabled, or already open. */
const SPENT = ':disabled, [aria-disabled=true], [aria-selected=true], [aria-current=true]';

export interface Target {
  element: Element;
  times: number;
}

export const isDrawn = (element: Element): boolean => element.getClientRects().length > 0;

/** What is on top: the last dialog that was opened, or else the page. */
export function foreground(): Element {
  return [...document.querySelectorAll('[role=dialog]')].findLast(isDrawn) ?? document.body;
}

/** The first of these that can be pressed now. Of two controls of one name, the inner one. */
export function findTarget(presses: readonly Press[]): Target | undefined {
  const within = foreground();
  for (const press of presses) {
    const { control, times } = typeof press === 'string' ? { control: press, times: 1 } : press;
    const element = [
      ...within.querySelectorAll(`[data-control~="${CSS.escape(control)}"]`),
    ].findLast((other) => isDrawn(other) && !other.matches(SPENT));
    if (element) return { element, times };
  }
  return undefined;
}

/** About what a screen reader calls it. */
export function nameOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent?.trim() ?? '';
  if (node.matches('[aria-hidden=true]')) return '';
  return (
    node.getAttribute('aria-label') ?? [...node.childNodes].map(nameOf).filter(Boolean).join(' ')
  );
}

/** Scrolls to it, and has a zoomed map pan to it. */
export function reveal(host: Host, element: Element): void {
  element.dispatchEvent(new Event('reveal', { bubbles: true }));
  host.reveal(element, { block: 'nearest', inline: 'nearest' });
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The part of an element that the boxes around it leave in view. */
export function visibleBox(element: Element): Box | undefined {
  let { left, top, right, bottom } = element.getBoundingClientRect();
  // A card's price hangs under it, where the ring would cross it out.
  const tag = element.matches('[data-piece]') && element.querySelector('[data-tone]');
  if (tag) bottom = Math.max(bottom, tag.getBoundingClientRect().bottom);
  for (let box = element.parentElement; box && box !== document.body; box = box.parentElement) {
    if (getComputedStyle(box).overflow === 'visible') continue;
    const edges = box.getBoundingClientRect();
    [left, top] = [Math.max(left, edges.left), Math.max(top, edges.top)];
    [right, bottom] = [Math.min(right, edges.right), Math.min(bottom, edges.bottom)];
  }
  if (right <= left || bottom <= top) return undefined;
  return { left, top, width: right - left, height: bottom - top };
}
