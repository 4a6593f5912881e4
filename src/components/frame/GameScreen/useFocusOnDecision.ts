import { type RefObject, useEffect, useRef } from 'react';

/** The last decision's buttons are gone, and the keyboard's focus with them: this element takes it. */
export function useFocusOnDecision(
  key: string,
  readOnly = false,
): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A page in a frame must not take it from the page around.
    if (key && !readOnly && document.hasFocus() && document.activeElement === document.body)
      element.current?.focus({ preventScroll: true });
  }, [key, readOnly]);
  return element;
}
