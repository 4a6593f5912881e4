import clsx from 'clsx';
import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './Block.module.scss';

export interface BlockProps {
  title: ReactNode;
  /** A small line under the title. */
  subtitle?: ReactNode;
  /** At the end of the title's line: a remark or a button. */
  aside?: ReactNode;
  /** Sets the block on a panel. */
  boxed?: boolean;
  /** Shown in place of the content, when there is none. */
  empty?: string | false;
  children?: ReactNode;
  className?: string;
}

/** What stands in place of a block's content. */
export function Nothing({ children }: { children: string }): ReactElement {
  return <p className={styles.empty}>{children}</p>;
}

/** A titled part of a portal page. */
export function Block({
  title,
  subtitle,
  aside,
  boxed,
  empty,
  children,
  className,
}: BlockProps): ReactElement {
  const titleId = useId();
  return (
    <section
      aria-labelledby={titleId}
      className={clsx(styles.block, boxed && styles.boxed, className)}
    >
      <div className={styles.heading}>
        <div>
          <h2 id={titleId}>{title}</h2>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {aside}
      </div>
      {empty ? <Nothing>{empty}</Nothing> : children}
    </section>
  );
}

/** A list that scrolls within half the window's height. */
export function ScrollArea({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div role="group" aria-label={label} tabIndex={0} className={styles.scroll}>
      {children}
    </div>
  );
}
