import { type ReactElement, useState } from 'react';
import type { PreparedStory } from 'storybook/internal/types';
import { scaleToFit, screenOf } from '../toolbar/screens';
import styles from './docs.module.scss';
import { type StoryWindow, useFilledHeight, useForwardedArgs } from './frame';
import { useSettings } from './useSettings';
import { useWidthOnceSeen } from './useWidthOnceSeen';

const PASSED_ON = ['theme', 'language', 'motion'];
const TALLEST = 680;

interface PageProps {
  story: PreparedStory;
  src: string;
  width: number;
  height: number;
  scale: number;
}

function Page({ story, src, width, height, scale }: PageProps): ReactElement {
  const [frame, setFrame] = useState<StoryWindow>();
  useForwardedArgs(frame, story, useSettings(story).args);
  const shown = Math.min(useFilledHeight(frame) ?? height, height);
  return (
    <div className={styles.screen} style={{ width: width * scale, height: shown * scale }}>
      <iframe
        data-story-frame
        title={story.name}
        src={src}
        style={{ width, height, transform: `scale(${scale})` }}
        onLoad={(event) => setFrame(event.currentTarget.contentWindow as StoryWindow)}
      />
    </div>
  );
}

/**
 * A story in a window of its own, since screens fill theirs and dialogs cover it. Unlike
 * Storybook's frames, it follows the controls and the toolbar.
 */
export function StoryFrame({ story }: { story: PreparedStory }): ReactElement {
  const { globals } = useSettings(story);
  const [element, setElement] = useState<HTMLElement | null>(null);
  const width = useWidthOnceSeen(element);
  const screen = screenOf(globals) ?? { name: '', width: width ?? 1000, height: TALLEST };
  const chosen = PASSED_ON.filter((name) => globals[name]).map(
    (name) => `${name}:${globals[name]}`,
  );
  // Axe has no panel to report to here.
  const src = `iframe.html?id=${story.id}&viewMode=story&globals=${[...chosen, 'a11y.manual:!true'].join(';')}`;
  const widest = screen.width * Math.min(1, TALLEST / screen.height);
  return (
    <div
      ref={setElement}
      className={styles.room}
      data-narrow={widest < 400 || undefined}
      style={{ width: widest }}
    >
      {width === undefined ? (
        <div style={{ height: TALLEST / 2 }} />
      ) : (
        <Page
          key={src}
          story={story}
          src={src}
          width={screen.width}
          height={screen.height}
          scale={scaleToFit(screen, { width, height: TALLEST })}
        />
      )}
    </div>
  );
}
