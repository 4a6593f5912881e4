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
