import { useEffect, useState } from 'react';

/** An element's width, once it has been scrolled to. */
export function useWidthOnceSeen(element: HTMLElement | null): number | undefined {
  const [width, setWidth] = useState<number>();
  useEffect(() => {
    if (!element) return undefined;
    const size = new ResizeObserver(() => setWidth(element.clientWidth));
    const sight = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) size.observe(element);
    });
    sight.observe(element);
    return () => [size, sight].forEach((observer) => observer.disconnect());
  }, [element]);
  return width;
}
