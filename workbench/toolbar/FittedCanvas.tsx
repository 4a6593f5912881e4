// Storybook compiles its manager's JSX to `React.createElement`.
import React from 'react';
import { useGlobals, useStorybookState } from 'storybook/manager-api';
import { scaleToFit, screenOf } from './screens';

const MARGIN = 12;
const CAPTION = 20;

/**
 * Gives the canvas a screen's size, and scales it down until all of it shows. Storybook's own tool
 * crops a large screen, is locked by a story that has a size, and is missing from docs pages.
 */
export function FittedCanvas({ children }: React.PropsWithChildren): React.ReactElement {
  const [globals] = useGlobals();
  const { viewMode } = useStorybookState();
  const [room, setRoom] = React.useState({ width: Infinity, height: Infinity });
  const outer = React.useRef<HTMLDivElement>(null);
  React.useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (outer.current) observer.observe(outer.current);
    return () => observer.disconnect();
  }, []);

  const screen = viewMode === 'story' ? screenOf(globals) : undefined;
  const scale = screen ? scaleToFit(screen, room) : 1;
  const fitted: React.CSSProperties | undefined = screen && {
    top: CAPTION + MARGIN,
    left: '50%',
    width: screen.width,
    height: screen.height,
    transform: `translateX(-50%) scale(${scale})`,
    transformOrigin: 'top',
  };
  return (
    <div
      ref={outer}
      style={{
        position: 'absolute',
        inset: 0,
        padding: `${CAPTION + MARGIN}px ${MARGIN}px ${MARGIN}px`,
        overflow: 'hidden',
      }}
    >
      <small style={{ position: 'absolute', inset: '8px 0 auto', textAlign: 'center' }}>
        {screen &&
          `${screen.name} · ${screen.width} × ${screen.height} · ${Math.round(scale * 100)}%`}
      </small>
      <div
        style={{ position: 'absolute', top: 0, left: 0, width: '100%', height: '100%', ...fitted }}
      >
        {children}
      </div>
    </div>
  );
}
