import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import styles from './OptionsSummary.module.scss';

interface SummaryProps {
  /** Each a term and its words. */
  lines: string[][];
  lang: string;
  className?: string;
  /** A remark under the lines. */
  children?: ReactNode;
}

export function Summary({ lines, lang, className, children }: SummaryProps): ReactElement {
  return (
    <div lang={lang} className={clsx(styles.summary, className)}>
      <dl>
        {lines.map(([term, words]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
      {children}
    </div>
  );
}
