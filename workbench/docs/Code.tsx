import { Source } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
import type { PreparedStory } from 'storybook/internal/types';
import { SWITCH_NAMES } from '../switches/switches';
import styles from './docs.module.scss';
import { renderIn, snippetOf } from './snippet';
import { useSettings } from './useSettings';

/** The few lines that draw a story. */
export function Code({ story }: { story: PreparedStory }): ReactElement {
  const { args } = useSettings(story);
  const props = Object.entries(args).filter(([name]) => !SWITCH_NAMES.includes(name));
  const source = story.parameters.docs?.source?.originalSource as string | undefined;
  const component = story.component as { __docgenInfo?: { displayName?: string } } | undefined;
  const name = component?.__docgenInfo?.displayName;
  const code = renderIn(source) ?? (name ? snippetOf(name, Object.fromEntries(props)) : source);
  return (
    <details className={styles.code}>
      <summary>Show code</summary>
      <Source code={code} language="tsx" dark />
    </details>
  );
}
