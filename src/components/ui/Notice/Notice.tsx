import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Glyph } from '../Glyph/Glyph';
import styles from './Notice.module.scss';

export interface NoticeProps {
  /** An `error` is announced at once; the others when the reader is idle. */
  tone: 'error' | 'warning' | 'success';
  /** The message: one or two short sentences. */
  children: ReactNode;
  /** A button at its end. */
  action?: ReactNode;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

export function Notice({ tone, children, action, className }: NoticeProps): ReactElement {
  return (
    <div
      className={clsx(styles.notice, className)}
      data-tone={tone}
      role={tone === 'error' ? 'alert' : 'status'}
    >
      <span className={styles.sign}>
        <Glyph name={tone === 'success' ? 'check' : 'warning'} />
      </span>
      <div className={styles.text}>{children}</div>
      {action}
    </div>
  );
}
