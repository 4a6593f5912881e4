import useEmblaCarousel from 'embla-carousel-react';
import { type RefObject, useEffect, useEffectEvent, useState } from 'react';
import { useMediaQuery } from '../useMediaQuery';
import { useWheel } from './useWheel';

/**
 * Where a slide rests in the viewport. Embla's own centre comes from rounded widths: it can be a
 * pixel off, or half of one, which blurs a card's text.
 */
function restingPlace(track: HTMLElement | null, at: number): number {
  const slide = track?.children[at];
  if (!track || !(slide instanceof HTMLElement)) return 0;
  const travel = Math.round(at * parseFloat(getComputedStyle(slide).width)) || 0;
  return slide.offsetLeft - track.offsetLeft - travel;
}

/**
 * A step by button or key is a jump for Embla, which the compositor smooths. Embla's own glide
 * takes the main thread at each frame for a second, while the new slide is being drawn.
 */
function setGliding(track: HTMLElement | null, isGliding: boolean): void {
  track?.style.setProperty('transition', isGliding ? 'transform var(--deal)' : null);
}

interface SwipingProps {
  /** Its parent is the viewport. */
  track: RefObject<HTMLElement | null>;
  index: number;
  onSwipe: (index: number) => void;
}

/** Keeps a viewport on the slide at `index`, and reports where a finger, a mouse or a wheel sends it. */
export function Swiping({ track, index, onSwipe }: SwipingProps): null {
  // Embla starts afresh when an option changes.
  const [startIndex] = useState(index);
  const [attach, embla] = useEmblaCarousel(
    {
      startIndex,
      align: (_view, _slide, at) => restingPlace(track.current, at),
      containScroll: false,
      skipSnaps: true,
    },
    useWheel(),
  );
  const isStill = useMediaQuery('(prefers-reduced-motion: reduce)');

  useEffect(() => attach(track.current?.parentElement ?? null), [attach, track]);

  const recentre = useEffectEvent(() => {
    setGliding(track.current, false);
    embla?.scrollTo(index, true);
  });
  const report = useEffectEvent(() => {
    const reached = embla?.selectedScrollSnap() ?? index;
    if (reached !== index) onSwipe(reached);
  });

  useEffect(() => {
    // Not `select`, which also fires when Embla has yet to count new slides, and stops short.
    const onRelease = (): void => report();
    const onMeasure = (): void => recentre();
    const onGrab = (): void => setGliding(track.current, false);
    embla?.on('pointerDown', onGrab).on('pointerUp', onRelease).on('reInit', onMeasure);
    return () =>
      void embla?.off('pointerDown', onGrab).off('pointerUp', onRelease).off('reInit', onMeasure);
  }, [embla, track]);

  useEffect(() => {
    // After a swipe it is already on its way, at the speed that it was given.
    if (!embla || embla.selectedScrollSnap() === index) return;
    setGliding(track.current, !isStill);
    embla.scrollTo(index, true);
  }, [embla, index, isStill, track]);

  return null;
}
