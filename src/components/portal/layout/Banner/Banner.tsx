import type { ReactElement, ReactNode } from 'react';
import styles from './Banner.module.scss';

export interface BannerProps {
  picture: ReactNode;
  title: string;
  detail?: ReactNode;
  /** Its buttons. */
  children: ReactNode;
}

/** Something that asks for the user's attention, with what to do about it. */
export function Banner({ picture, title, detail, children }: BannerProps): ReactElement {
  return (
    <div className={styles.banner} role="group" aria-label={title}>
      <div className={styles.picture}>{picture}</div>
      <p>
        <b>{title}</b> <span>{detail}</span>
      </p>
      <div className={styles.buttons}>{children}</div>
    </div>
  );
}
