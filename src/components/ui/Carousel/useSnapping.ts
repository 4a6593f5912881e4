import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';

/** Safari has no `scrollend`: a scroll is over once it has been still for this long. */
const STILL_MS = 80;

function strideOf(viewport: HTMLElement): number {
  return viewport.firstElementChild?.firstElementChild?.getBoundingClientRect().width ?? 0;
}

/** Keeps a snapping scroller on the slide at `index`, and reports where a swipe leaves it. */
export function useSnapping(
  index: number,
  onSwipe: (index: number) => void,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);

  const centre = useEffectEvent((behavior: ScrollBehavior) => {
    ref.current?.scrollTo({ left: index * strideOf(ref.current), behavior });
  });

  const report = useEffectEvent((viewport: HTMLElement) => {
    const reached = Math.round(viewport.scrollLeft / strideOf(viewport));
    // A hidden carousel has no stride.
    if (Number.isFinite(reached) && reached !== index) onSwipe(reached);
  });

  useEffect(() => {
    const viewport = ref.current;
    if (!viewport) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const onScroll = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => report(viewport), STILL_MS);
    };
    const resizes = new ResizeObserver(() => centre('instant'));
    resizes.observe(viewport);
    viewport.addEventListener('scroll', onScroll, { passive: true });
    return () => {
      clearTimeout(timer);
      resizes.disconnect();
      viewport.removeEventListener('scroll', onScroll);
    };
  }, []);

  useEffect(() => centre('auto'), [index]);

  return ref;
}
