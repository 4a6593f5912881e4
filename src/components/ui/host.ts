import { createContext, type CSSProperties } from 'react';

/** The page around the components. The package's entries describe someone else's: see `guest`. */
export interface Host {
  /** Whether there is nothing else in the page. */
  isOurs: () => boolean;
  /** Whether the page's keys and its focus may be taken. */
  isAttending: () => boolean;
  /** Scrolls to an element. */
  reveal: (element: Element, options?: ScrollIntoViewOptions) => void;
  /** The theme's variables that it has set, for what is drawn outside their reach. */
  variables?: () => CSSProperties;
}

export const HostContext = createContext<Host>({
  isOurs: () => true,
  isAttending: () => true,
  reveal: (element, options) => element.scrollIntoView(options),
});

/** Answers the media queries about size, where a screen has a box rather than the window. */
export const BoxContext = createContext<((query: string) => boolean | undefined) | null>(null);
