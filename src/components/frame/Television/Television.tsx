import {
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { HostContext } from '../../ui/host';
import { usePageKeys } from '../../ui/usePageKeys';
import styles from './Television.module.scss';

const STAGE = { width: 1280, height: 720 };
const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

export interface TelevisionProps {
  /** Laid out on 1280 × 720. A control marked `data-first` has the focus to begin with. */
  children: ReactNode;
  /** Whether the arrow keys move between the controls, as a remote control needs. */
  hasRemote?: boolean;
}

/** A 16:9 stage, scaled to fill the screen, so that nothing on a television ever scrolls. */
export function Television({ children, hasRemote = true }: TelevisionProps): ReactElement {
  const screen = useRef<HTMLDivElement>(null);
  const lastFirst = useRef<HTMLElement | null>(undefined);
  const [scale, setScale] = useState(1);

  useLayoutEffect(() => {
    const element = screen.current;
    if (!element) return undefined;
    const fit = (): void =>
      setScale(Math.min(element.clientWidth / STAGE.width, element.clientHeight / STAGE.height));
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, []);

  const host = use(HostContext);
  // Runs after each render: the control that had the focus may just have gone, or a better one
  // have come, such as the button that starts the game while the focus is on the one that leaves.
  useEffect(() => {
    const first = screen.current?.querySelector<HTMLElement>('[data-first]');
    const isNew = first !== lastFirst.current;
    lastFirst.current = first;
    if (hasRemote && host.isAttending() && (isNew || document.activeElement === document.body))
      first?.focus({ preventScroll: true });
  });

  usePageKeys((event) => {
    const step = ARROW_STEPS[event.key];
    if (!hasRemote || !step) return;
    const controls = [
      ...(screen.current?.querySelectorAll<HTMLElement>('a[href], button:enabled, input') ?? []),
    ].filter((control) => !control.closest('[inert]'));
    const current = controls.findIndex((control) => control === document.activeElement);
    event.preventDefault();
    controls.at((current + step) % controls.length)?.focus({ preventScroll: true });
  });

  return (
    <div ref={screen} className={styles.screen}>
      <main
        className={styles.stage}
        style={{ ...STAGE, transform: `translate(-50%, -50%) scale(${scale})` }}
      >
        {children}
      </main>
    </div>
  );
}
