import { type RefObject, use, useEffect, useRef } from 'react';
import { HostContext } from '../../ui/host';

/** The last decision's buttons are gone, and the keyboard's focus with them: this element takes it. */
export function useFocusOnDecision(
  key: string,
  readOnly = false,
): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const host = use(HostContext);
  useEffect(() => {
    // A page in a frame must not take it from the page around.
    const isLost = document.hasFocus() && document.activeElement === document.body;
    if (key && !readOnly && isLost && host.isAttending())
      element.current?.focus({ preventScroll: true });
  }, [host, key, readOnly]);
  return element;
}
