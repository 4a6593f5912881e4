import type { Args } from '@storybook/react-vite';
import { useEffect, useRef, useState } from 'react';
import type { Channel } from 'storybook/internal/channels';
import {
  RESET_STORY_ARGS,
  STORY_FINISHED,
  UPDATE_STORY_ARGS,
} from 'storybook/internal/core-events';
import type { PreparedStory } from 'storybook/internal/types';

/** The window of a story's frame, once it has loaded. */
export type StoryWindow = Window & { __STORYBOOK_ADDONS_CHANNEL__: Channel };

/** Hands a frame the args that the controls have changed, once its `play` function has run. */
export function useForwardedArgs(
  frame: StoryWindow | undefined,
  { id: storyId, initialArgs }: PreparedStory,
  args: Args,
): void {
  const sent = useRef<string[]>([]);
  useEffect(() => {
    const channel = frame?.__STORYBOOK_ADDONS_CHANNEL__;
    if (!channel) return undefined;
    const forward = (): void => {
      // The others stay the frame's own: a component from this page would use another React.
      const names = Object.keys({ ...initialArgs, ...args }).filter(
        (name) => args[name] !== initialArgs[name],
      );
      const argNames = sent.current.filter((name) => !names.includes(name));
      const updatedArgs = Object.fromEntries(names.map((name) => [name, args[name]]));
      sent.current = names;
      if (argNames.length > 0) channel.emit(RESET_STORY_ARGS, { storyId, argNames });
      if (names.length > 0) channel.emit(UPDATE_STORY_ARGS, { storyId, updatedArgs });
    };
    if (channel.last(STORY_FINISHED)) return forward();
    const forwardOnce = (): void => {
      channel.off(STORY_FINISHED, forwardOnce);
      forward();
    };
    channel.on(STORY_FINISHED, forwardOnce);
    return () => channel.off(STORY_FINISHED, forwardOnce);
  }, [frame, storyId, initialArgs, args]);
}

/** How much of its screen a small component fills. Undefined for a panel, a screen or a dialog. */
export function useFilledHeight(frame: StoryWindow | undefined): number | undefined {
  const [height, setHeight] = useState<number>();
  useEffect(() => {
    if (!frame) return undefined;
    const page = frame.document;
    const measure = (): void => {
      const content = page.querySelector('.stage-padded > div');
      const isCovered = page.querySelector('[role="dialog"], .sb-show-errordisplay');
      setHeight(content && !isCovered ? Math.max(content.scrollHeight, 80) : undefined);
    };
    const observer = new MutationObserver(measure);
    observer.observe(page.body, { childList: true, subtree: true, attributes: true });
    measure();
    return () => observer.disconnect();
  }, [frame]);
  return height;
}
