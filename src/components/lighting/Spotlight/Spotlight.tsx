import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useThemeAttributes } from '../../ui/Theme/Theme';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import type { Press } from '../guide';
import { useLightingText } from '../text';
import { findTarget } from './controls';
import styles from './Spotlight.module.scss';
import { useTarget } from './useTarget';

/** Above this, in pixels, the arrow goes under its control, and keeps off a guide's words. */
const HEADROOM = 150;

export interface SpotlightProps {
  /** The first of these that can be pressed is lit. */
  presses: readonly Press[];
}

/** A ring and an arrow on one control, over everything and in the way of nothing. */
export function Spotlight({ presses }: SpotlightProps): ReactElement {
  const t = useLightingText();
  const theme = useThemeAttributes();
  const sight = useTarget(() => findTarget(presses), JSON.stringify(presses), 'data-lit');
  return createPortal(
    <div {...theme} lang={t.language}>
      {/* A modal dialog hides all from a screen reader, but for what has `aria-live`. */}
      <div aria-live="polite" className={styles.layer}>
        <VisuallyHidden>
          {sight && t('press', { control: sight.name, times: sight.times })}
        </VisuallyHidden>
        {sight?.box && (
          <div
            key={sight.name}
            aria-hidden
            className={styles.ring}
            style={sight.box}
            data-ring
            data-below={sight.isAnswer || sight.box.top < HEADROOM || undefined}
          >
            <span className={styles.pointer}>
              <svg viewBox="0 0 28 28">
                <path d="M9 2h10v10h7L14 26 2 12h7z" />
              </svg>
              {sight.times > 1 && <b>×{sight.times}</b>}
            </span>
          </div>
        )}
      </div>
    </div>,
    document.body,
  );
}
