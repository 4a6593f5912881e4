import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import styles from './Section.module.scss';

export interface SectionProps {
  /** The small heading over its content. */
  title: ReactNode;
  /** At the end of the title's line. */
  aside?: ReactNode;
  /** Shown in place of the content, when there is none to show. */
  empty?: string | false;
  /** Shown under the heading, unless `empty` is given. */
  children?: ReactNode;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

/** A labelled part of a panel, a consult tab or a board. */
export function Section({ title, aside, empty, children, className }: SectionProps): ReactElement {
  return (
    <section className={clsx(styles.section, className)}>
      <div className={styles.heading}>
        <h3>{title}</h3>
        {aside}
      </div>
      {empty ? <p className={styles.empty}>{empty}</p> : children}
    </section>
  );
}
