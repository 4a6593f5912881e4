import { useEffect, useRef } from 'react';

/** Gives the focus back, on unmounting, to what had it before. Radix knows only its own trigger. */
export function useFocusReturn(): void {
  const opener = useRef<Element>(null);
  useEffect(() => {
    opener.current ??= document.activeElement;
    return () => {
      // A page in a frame must not take the focus back from the page around.
      const isLost = document.hasFocus() && document.activeElement === document.body;
      if (isLost && (opener.current instanceof HTMLElement || opener.current instanceof SVGElement))
        opener.current.focus({ preventScroll: true });
    };
  }, []);
}
