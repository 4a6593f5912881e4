import { type ComponentProps, useEffect, useState } from 'react';
import type { Host } from '../ui/host';
import { fillsPage, revealWithin, variablesAround } from './page';

type RootProps = Pick<ComponentProps<'div'>, 'onPointerDownCapture' | 'onFocusCapture'> & {
  ref: (element: HTMLDivElement | null) => void;
};

function createVisit(): { host: Host; rootProps: RootProps; leave: () => void } {
  let root: HTMLElement | null = null;
  /** Whether the last press or focus went to the root. */
  let isInside = false;
  const enter = (): void => void (isInside = true);

  const isOurs = (): boolean => root !== null && fillsPage(root);
  function isAttending(): boolean {
    const isFocusFree = document.activeElement === document.body;
    return isInside || (isFocusFree && isOurs());
  }
  return {
    host: {
      isOurs,
      isAttending,
      reveal(element, options) {
        if (root && !isAttending()) revealWithin(root, element, options);
        else element.scrollIntoView(options);
      },
      variables: () => (root ? variablesAround(root) : {}),
    },
    // React brings these from a dialog too, which the DOM would not.
    rootProps: {
      ref: (element) => void (root = element),
      onPointerDownCapture: enter,
      onFocusCapture: enter,
    },
    leave: () => void (isInside = false),
  };
}

/** Someone else's page, as seen from the element that gets `rootProps`. */
export function useHost(): { host: Host; rootProps: RootProps } {
  const [visit] = useState(createVisit);
  useEffect(() => {
    const listening = new AbortController();
    // The window hears each of them first, and the root then hears its own.
    for (const type of ['pointerdown', 'focusin'])
      window.addEventListener(type, visit.leave, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [visit]);
  return visit;
}
