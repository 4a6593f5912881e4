import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  useCallback,
  useState,
} from 'react';
import { BoxContext, HostContext } from '../ui/host';
import { fits, type Size } from './fits';
import styles from './guest.module.scss';
import { useHost } from './useHost';

/** Stands for the window, to the screen inside. `scripts/library/boxed.ts` has the styles ask it. */
export function Box({ children }: { children: ReactNode }): ReactElement {
  const { host, rootProps } = useHost();
  const [size, setSize] = useState<Size>();
  const answer = useCallback((query: string) => fits(size, query), [size]);
  const watch = useCallback(
    (box: HTMLDivElement) => {
      const measure = (): void => setSize({ width: box.offsetWidth, height: box.offsetHeight });
      const observer = new ResizeObserver(measure);
      observer.observe(box);
      measure();
      rootProps.ref(box);
      return () => observer.disconnect();
    },
    [rootProps],
  );
  const units = size && {
    '--tablee-vw': `${size.width / 100}px`,
    '--tablee-vh': `${size.height / 100}px`,
  };
  return (
    <div
      {...rootProps}
      ref={watch}
      data-tablee-box
      className={styles.box}
      style={units as CSSProperties}
    >
      <HostContext value={host}>
        <BoxContext value={answer}>{children}</BoxContext>
      </HostContext>
    </div>
  );
}
