import { Controls, Description, DocsContext, Heading, Title } from '@storybook/addon-docs/blocks';
import { type ReactElement, use } from 'react';
import { Code } from './Code';
import styles from './docs.module.scss';
import { StoryFrame } from './StoryFrame';
import { Usage, type UsageNotes } from './Usage';

/** A component's docs page: its first story beside its controls, then the others. */
export default function ComponentPage(): ReactElement {
  const [first, ...others] = use(DocsContext).componentStories();
  const usage = first?.parameters.usage as UsageNotes | undefined;
  return (
    <>
      <Title />
      <Description of="meta" />
      {usage && <Usage notes={usage} />}
      {first && (
        <>
          <Description of={first.moduleExport} />
          <div key={first.id} className={styles.first}>
            <StoryFrame story={first} />
            <div className={styles.controls}>
              <Code story={first} />
              <Controls of={first.moduleExport} />
            </div>
          </div>
        </>
      )}
      {others.length > 0 && <Heading>Stories</Heading>}
      <div className={styles.others}>
        {others.map((story) => (
          <section key={story.id}>
            <h3>
              <a href={`./?path=/story/${story.id}`} target="_top">
                {story.name}
              </a>
            </h3>
            <StoryFrame story={story} />
            <div className={styles.note}>
              <Description of={story.moduleExport} />
              <Code story={story} />
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
