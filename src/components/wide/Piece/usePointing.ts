import { type DOMAttributes, useEffect, useRef, useState } from 'react';

/** A mouse that only crosses a piece explains nothing. */
const REST_MS = 250;
/** Longer than a tap. */
const HOLD_MS = 450;

export interface Pointing {
  /** The element, while a mouse rests on it, a finger holds it or the keyboard has it. */
  explained: Element | undefined;
  stopExplaining: () => void;
  /** Whether the click that comes now only ends a hold. */
  endsHold: () => boolean;
  handlers: DOMAttributes<Element>;
}

/** `onPoint` is told at once; the explanation waits until it is wanted. */
export function usePointing(onPoint?: (isOn: boolean) => void): Pointing {
  const [explained, explain] = useState<Element>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const isPointed = useRef(false);
  const touch = useRef<'down' | 'held'>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function stopExplaining(): void {
    clearTimeout(timer.current);
    explain(undefined);
  }

  function arrive(element: Element, wait: number): void {
    isPointed.current = true;
    onPoint?.(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      touch.current &&= 'held';
      explain(element);
    }, wait);
  }

  function leave(): void {
    isPointed.current = false;
    stopExplaining();
    onPoint?.(false);
  }

  return {
    explained,
    stopExplaining,
    endsHold() {
      const wasHeld = touch.current === 'held';
      touch.current = undefined;
      return wasHeld;
    },
    handlers: {
      // A finger enters as it lands, and leaves as it lifts or starts to scroll.
      onPointerEnter({ pointerType, currentTarget }) {
        touch.current = pointerType === 'touch' ? 'down' : undefined;
        if (touch.current) arrive(currentTarget, HOLD_MS);
      },
      // A mouse must move: one that rests where Oui was is not pointing at what lay beneath.
      onPointerMove: ({ currentTarget }) => isPointed.current || arrive(currentTarget, REST_MS),
      onPointerLeave: leave,
      onFocus({ target, currentTarget }) {
        if (target !== currentTarget || !currentTarget.matches(':focus-visible')) return;
        onPoint?.(true);
        explain(currentTarget);
      },
      onBlur: leave,
      onContextMenu: (event) => touch.current && event.preventDefault(),
    },
  };
}
