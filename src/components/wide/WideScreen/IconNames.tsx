import { type ReactElement, useEffect, useState } from 'react';
import { Explanation } from '../Piece/Explanation';

const REST_MS = 400;
/** Anything wider is a card or a map, whose name is a whole description. */
const WIDEST_ICON = 80;

/** Names whichever icon is pointed at or held, when no piece around it is explained already. */
export function IconNames({ stage }: { stage: HTMLElement }): ReactElement | null {
  const [icon, setIcon] = useState<Element>();

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let pointed: Element | null = null;
    function follow({ type, target }: PointerEvent): void {
      const isOver = type === 'pointermove' || type === 'pointerdown';
      const found = isOver ? (target as Element).closest('[role=img][aria-label]') : null;
      if (found === pointed) return;
      pointed = found;
      clearTimeout(timer);
      setIcon(undefined);
      if (!found || found.closest('[data-explained]')) return;
      if (found.getBoundingClientRect().width <= WIDEST_ICON)
        timer = setTimeout(() => setIcon(found), REST_MS);
    }
    const listening = new AbortController();
    for (const type of ['pointermove', 'pointerdown', 'pointerleave', 'pointerup'] as const)
      stage.addEventListener(type, follow, listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [stage]);

  return icon ? <Explanation anchor={icon}>{icon.getAttribute('aria-label')}</Explanation> : null;
}
