import type { KeyboardEvent, MouseEvent } from 'react';
import { DIRECTIONS, nearest } from './nearest';

type Focusable = HTMLElement | SVGElement;

function centreOf(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function pieceToward(key: string, from: Element, table: Element): Focusable | undefined {
  const direction = DIRECTIONS[key];
  if (!direction) return undefined;
  const isEntering = from === table || from.matches('[role=dialog]');
  if (!isEntering && !from.matches('[data-piece]')) return undefined;
  const pieces = [
    ...(from.closest('[role=dialog]') ?? table).querySelectorAll<Focusable>('[data-piece]'),
  ].filter((piece) => piece.getClientRects().length > 0);
  if (isEntering) return pieces.find((piece) => piece.dataset.piece === 'lit') ?? pieces[0];
  return pieces[nearest(centreOf(from), direction, pieces.map(centreOf))];
}

/** The arrows go from piece to piece. With the focus on none, Enter presses the main button. */
export function followKey(event: KeyboardEvent<HTMLElement>): void {
  const { key, target, currentTarget: table } = event;
  if (event.isDefaultPrevented() || event.altKey || event.metaKey) return;
  const next = pieceToward(key, target as Element, table);
  const main =
    key === 'Enter' &&
    target === table &&
    table.parentElement?.querySelector<HTMLElement>('[data-main]');
  if (next) next.focus();
  else if (main) main.click();
  else return;
  event.preventDefault();
}

/** A clicked piece leaves the focus with the table, so that Enter goes on and does not unpick it. */
export function keepFocus(event: MouseEvent<HTMLElement>): void {
  if (!(event.target as Element).closest('[data-piece]')) return;
  event.preventDefault();
  event.currentTarget.focus({ preventScroll: true });
}
