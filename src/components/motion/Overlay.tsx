import { animate } from 'motion/mini';
import { type ReactElement, useEffectEvent, useLayoutEffect, useRef } from 'react';
import styles from './Motion.module.scss';
import type { Shot } from './shots';

export interface Take extends Shot {
  id: number;
  delay: number;
  /** How much larger than on a laptop it is drawn. */
  size: number;
}

/** Plays one shot, once. */
export function Overlay({ take, onEnd }: { take: Take; onEnd: () => void }): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const end = useEffectEvent(onEnd);
  useLayoutEffect(() => {
    const { poses, seconds, delay, size } = take;
    const controls = animate(
      element.current ?? [],
      {
        transform: poses.map(
          ({ x, y, scale }) => `translate(${x}px, ${y}px) scale(${scale * size})`,
        ),
        opacity: poses.map(({ opacity }) => opacity),
      },
      {
        duration: seconds,
        delay,
        times: poses.map(({ at }) => at),
        ease: poses.slice(1).map(() => 'easeInOut' as const),
      },
    );
    void controls.then(() => end());
    return () => controls.cancel();
  }, [take]);
  return (
    <div ref={element} className={styles.point} data-shot={take.kind}>
      <div className={styles[take.kind]} style={take.style}>
        {take.content}
      </div>
    </div>
  );
}
