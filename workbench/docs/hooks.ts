import { DocsContext } from '@storybook/addon-docs/blocks';
import type { Args } from '@storybook/react-vite';
import { use, useEffect, useState } from 'react';
import { GLOBALS_UPDATED, STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import type { Globals, PreparedStory } from 'storybook/internal/types';

/** A story's args and globals, as the page's controls and the toolbar have set them. */
export function useSettings(story: PreparedStory): { args: Args; globals: Globals } {
  const docs = use(DocsContext);
  const [context, setContext] = useState(() => docs.getStoryContext(story));
  useEffect(() => {
    const read = (): void => setContext(docs.getStoryContext(story));
    const events = [STORY_ARGS_UPDATED, GLOBALS_UPDATED];
    events.forEach((event) => docs.channel.on(event, read));
    return () => events.forEach((event) => docs.channel.off(event, read));
  }, [docs, story]);
  return { args: context.unmappedArgs as Args, globals: context.globals };
}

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
