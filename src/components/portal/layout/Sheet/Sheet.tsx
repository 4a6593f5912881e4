import type { ReactElement, ReactNode } from 'react';
import { Scene, type SceneProps } from '../../../ui/Scene/Scene';
import styles from './Sheet.module.scss';

export interface SheetProps extends Pick<SceneProps, 'subject'> {
  title: string;
  sky?: SceneProps['sky'];
  children: ReactNode;
}

/** A small page in the middle of the window: a form or a message under a picture. */
export function Sheet({ title, subject, sky = 'violet', children }: SheetProps): ReactElement {
  return (
    <div className={styles.page}>
      <section className={styles.sheet}>
        <div className={styles.art}>
          <Scene sky={sky} seed={sky} subject={subject} ratio={3} />
        </div>
        <div className={styles.content}>
          <h1>{title}</h1>
          {children}
        </div>
      </section>
    </div>
  );
}
