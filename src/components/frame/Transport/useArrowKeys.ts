import { type RefObject, use, useEffect } from 'react';
import { HostContext } from '../../ui/host';
import { usePageKeys } from '../../ui/usePageKeys';

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };
const MOVES: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };

interface Options {
  isOn: boolean;
  hasRemote: boolean;
  takesFocus: boolean;
  onStep: (by: number) => void;
}

/** Drives a transport's bar from a keyboard or a remote control. */
export function useArrowKeys(bar: RefObject<HTMLElement | null>, options: Options): void {
  const { isOn, hasRemote, takesFocus } = options;
  const host = use(HostContext);
  usePageKeys((event) => {
    if (!isOn) return;
    const buttons = [...(bar.current?.querySelectorAll<HTMLElement>('a, button') ?? [])];
    const current = buttons.findIndex((button) => button === event.target);
    // Tabs, carousels and the slider move by the same keys, and Alt+Left goes back.
    if ((current < 0 && event.target !== document.body) || event.altKey || event.metaKey) return;
    const [step, move] = [STEPS[event.key], hasRemote && MOVES[event.key]];
    if (step) options.onStep(step);
    else if (move) buttons.at((current + move) % buttons.length)?.focus();
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    if (isOn && takesFocus && host.isAttending())
      bar.current?.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
  }, [bar, host, isOn, takesFocus]);
}
