import type { ReactElement } from 'react';
import { foreground, isDrawn, type Target } from '../../lighting/Spotlight/controls';
import { useTarget } from '../../lighting/Spotlight/useTarget';
import styles from './GuidedGame.module.scss';

function findSpot(spots: readonly string[]): Target | undefined {
  const [element] = spots
    .map((spot) => CSS.escape(spot))
    .flatMap((name) => [
      ...foreground().querySelectorAll(`[data-spot~="${name}"], [data-control~="${name}"]`),
    ])
    .filter(isDrawn);
  return element && { element, times: 1 };
}

/** A dashed ring, with no arrow: something to look at, and not to press. */
export function Pointer({ spots }: { spots: readonly string[] }): ReactElement | undefined {
  const box = useTarget(() => findSpot(spots), spots.join(), 'data-shown')?.box;
  return box && <div className={styles.pointer} style={box} />;
}
