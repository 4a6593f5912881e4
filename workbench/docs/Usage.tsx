import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
import styles from './docs.module.scss';

/** A story file's `usage` parameter, in Markdown. */
export interface UsageNotes {
  when: string;
  do: string;
  dont: string;
}

const HEADINGS = { when: 'When to use', do: '✓ Do', dont: '✕ Don’t' } as const;

export function Usage({ notes }: { notes: UsageNotes }): ReactElement {
  return (
    <div className={styles.usage}>
      {Object.entries(HEADINGS).map(([kind, heading]) => (
        <section key={kind} data-kind={kind}>
          <b>{heading}</b>
          <Markdown options={{ forceBlock: true }}>{notes[kind as keyof UsageNotes]}</Markdown>
        </section>
      ))}
    </div>
  );
}
