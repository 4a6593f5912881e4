import { type ReactElement, type ReactNode, useId } from 'react';
import { useSideways } from '../../ui/useSideways';
import styles from './Panel.module.scss';

export interface PanelLayoutProps {
  /** The heading, which asks the question of this decision. */
  title: ReactNode;
  /** A small line above the title: the round or the age. */
  eyebrow?: ReactNode;
  /** A quieter line under the heading. */
  subtitle?: ReactNode;
  /** Beside the title: usually the viewer's funds. */
  aside?: ReactNode;
  /** Drawn behind the title and the body. */
  backdrop?: ReactNode;
  /** What scrolls, in a column. */
  children?: ReactNode;
  /** Above the children. On a phone held sideways it goes beside them, and leaves them the height. */
  before?: ReactNode;
  /** Below the children, or likewise beside them. */
  after?: ReactNode;
  /** What stays in view above the buttons: a stepper, a price. */
  dock?: ReactNode;
  /** The last row: the main button goes last. */
  buttons?: ReactNode;
}

/** The layout of a decision: title above, choices in the middle, price and buttons under the thumb. */
export function Panel({
  title,
  eyebrow,
  subtitle,
  aside,
  backdrop,
  children,
  before,
  after,
  dock,
  buttons,
}: PanelLayoutProps): ReactElement {
  const titleId = useId();
  const hasSide = useSideways() && Boolean(before || after);
  return (
    <div className={styles.panel}>
      {backdrop && <div className={styles.backdrop}>{backdrop}</div>}
      <div className={styles.header}>
        <div className={styles.titles}>
          {eyebrow && <p className={styles.eyebrow}>{eyebrow}</p>}
          <h2 id={titleId}>{title}</h2>
          {subtitle && <p className={styles.subtitle}>{subtitle}</p>}
        </div>
        {aside}
      </div>
      <div className={styles.body} role="group" aria-labelledby={titleId} tabIndex={0}>
        {!hasSide && before}
        {children}
        {!hasSide && after}
      </div>
      {hasSide && (
        <div className={styles.side} role="group" aria-labelledby={titleId} tabIndex={0}>
          {before}
          {after}
        </div>
      )}
      {(dock || buttons) && (
        <div className={styles.dock}>
          {dock}
          {buttons && <div className={styles.buttons}>{buttons}</div>}
        </div>
      )}
    </div>
  );
}
