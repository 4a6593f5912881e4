import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';

/** Safari has no `scrollend`: a scroll is over once it has been still for this long. */
const STILL_MS = 80;
const TAKEOVERS = ['touchstart', 'wheel', 'keydown'];

function strideOf(viewport: HTMLElement): number {
  return viewport.firstElementChild?.firstElementChild?.getBoundingClientRect().width ?? 0;
}

/** A hidden carousel has no stride, and shows no slide. */
const slideShownIn = (viewport: HTMLElement): number =>
  Math.round(viewport.scrollLeft / strideOf(viewport));

/** Keeps a snapping scroller on the slide at `index`, and reports where a swipe leaves it. */
export function useSnapping(
  index: number,
  onSwipe: (index: number) => void,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  // A slow phone pauses on its way to a slide, and that must not pass for the end of a swipe.
  const isOnItsWay = useRef(false);

  const centre = useEffectEvent((behavior: ScrollBehavior) => {
    if (!ref.current) return;
    ref.current.scrollTo({ left: index * strideOf(ref.current), behavior });
    isOnItsWay.current = slideShownIn(ref.current) !== index;
  });

  const report = useEffectEvent((viewport: HTMLElement) => {
    const reached = slideShownIn(viewport);
    if (reached === index) isOnItsWay.current = false;
    else if (Number.isFinite(reached) && !isOnItsWay.current) onSwipe(reached);
  });

  useEffect(() => {
    const viewport = ref.current;
    if (!viewport) return undefined;
    const listeners = new AbortController();
    const listen = (type: string, listener: () => void): void =>
      viewport.addEventListener(type, listener, { passive: true, signal: listeners.signal });
    let timer: ReturnType<typeof setTimeout> | undefined;
    listen('scroll', () => {
      clearTimeout(timer);
      timer = setTimeout(() => report(viewport), STILL_MS);
    });
    for (const type of TAKEOVERS) listen(type, () => (isOnItsWay.current = false));
    const resizes = new ResizeObserver(() => centre('instant'));
    resizes.observe(viewport);
    return () => {
      clearTimeout(timer);
      resizes.disconnect();
      listeners.abort();
    };
  }, []);

  useEffect(() => centre('auto'), [index]);

  return ref;
}
