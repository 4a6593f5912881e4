import { nameOf } from './faults';
import { scrollAllToTop, scrollTo, underCentreOf } from './geometry';
import { smallFigures } from './smallFigures';

const LEAST_TARGET = 24;

function isInScroller(element: Element): boolean {
  const box = element.parentElement;
  return box !== null && (/auto|scroll/.test(getComputedStyle(box).overflow) || isInScroller(box));
}

function leaves(piece: Element, room: DOMRect): boolean {
  const { left, top, right, bottom } = piece.getBoundingClientRect();
  const excess = Math.max(
    room.left - left,
    room.top - top,
    right - room.right,
    bottom - room.bottom,
  );
  return excess > 1 && !isInScroller(piece);
}

function outOfWindow(piece: Element): string[] {
  const viewport = new DOMRect(0, 0, innerWidth, innerHeight);
  return leaves(piece, viewport) ? [`${nameOf(piece)} leaves the window`] : [];
}

/** An area keeps its size, so what outgrows it lies over the next one. */
function outOfArea(piece: Element): string[] {
  const area = piece.closest('section')?.getBoundingClientRect();
  return area && leaves(piece, area) ? [`${nameOf(piece)} leaves its area`] : [];
}

function hardToHit(control: Element): string[] {
  if (isInScroller(control)) scrollTo(control);
  const { width, height } = control.getBoundingClientRect();
  if (Math.min(width, height) < LEAST_TARGET - 0.5)
    return [`${nameOf(control)} is only ${Math.round(width)} × ${Math.round(height)} px`];
  const hit = underCentreOf(control);
  return control.contains(hit) ? [] : [`${nameOf(control)} is under ${hit && nameOf(hit)}`];
}

/** What stands in a player's way on a wide table. */
export function faultsOnTable(): string[] {
  const table = document.querySelector('main:has(> [role=region])');
  if (!table) return ['no table is drawn'];
  const scope = [...table.querySelectorAll('[role=dialog]')].at(-1) ?? table;
  const shown = (selector: string): Element[] =>
    [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const { scrollWidth, scrollHeight } = document.documentElement;
  scrollAllToTop();
  const faults = [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : []),
    ...smallFigures(),
    ...shown('[data-piece], button, [role=group]').flatMap(outOfWindow),
    ...shown('[data-piece]').flatMap(outOfArea),
    ...shown('[data-piece=lit], button:enabled').flatMap(hardToHit),
  ];
  return [...new Set(faults)];
}
