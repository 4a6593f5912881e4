import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  useLayoutEffect,
  useState,
} from 'react';
import { ShrinkContext, StageContext } from '../contexts';
import { IconNames } from './IconNames';
import styles from './WideScreen.module.scss';

const LOWEST = 700;
const FULL = { long: 1440, short: 900 };

/** A large screen gets a larger table rather than an emptier one, and a very low one a smaller. */
export function scaleFor(width: number, height: number): number {
  if (height < LOWEST) return height / LOWEST;
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  return Math.max(1, Math.min(long / FULL.long, short / FULL.short));
}

/** Fills the screen, and is the container named `table` of the styles inside it. */
export function Stage({ label, children }: { label?: string; children: ReactNode }): ReactElement {
  const [stage, setStage] = useState<HTMLElement | null>(null);
  const [scale, setScale] = useState(1);

  useLayoutEffect(() => {
    const room = stage?.parentElement;
    if (!room) return undefined;
    const fit = (): void => setScale(scaleFor(room.clientWidth, room.clientHeight) || 1);
    const observer = new ResizeObserver(fit);
    observer.observe(room);
    fit();
    return () => observer.disconnect();
  }, [stage]);

  const size = `${100 / scale}%`;
  const shrink = Math.max(1, 1 / scale);
  const style = { width: size, height: size, transform: `scale(${scale})`, '--shrink': shrink };
  return (
    <div className={styles.room}>
      <main
        ref={setStage}
        aria-label={label}
        className={styles.stage}
        style={style as CSSProperties}
      >
        <StageContext value={stage}>
          <ShrinkContext value={shrink}>{children}</ShrinkContext>
          {stage && <IconNames stage={stage} />}
        </StageContext>
      </main>
    </div>
  );
}
