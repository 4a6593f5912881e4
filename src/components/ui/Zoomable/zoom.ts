import Panzoom from '@panzoom/panzoom';

export type Zoom = Record<'closer' | 'farther' | 'fit', () => void>;

const PAGE_SCROLLS = 'pan-x pan-y';
/** A press that moves less than this, in pixels, is still a click. */
const SLOP = 8;
const BUTTON_STEP = { step: 0.4, animate: false };
const WHEEL_REST_MS = 150;

/** Lets `content` be zoomed within its parent. It listens to those two alone, and goes with them. */
export function attachZoom(
  content: HTMLElement,
  followsWheel: boolean,
  onZoom?: (scale: number) => void,
): Zoom {
  const frame = content.parentElement ?? content;
  const panzoom = Panzoom(content, {
    noBind: true,
    contain: 'outside',
    minScale: 1,
    step: 0.8,
    cursor: '',
    overflow: 'clip',
    touchAction: PAGE_SCROLLS,
    handleStartEvent: () => undefined,
    setTransform: () => undefined,
  });
  const isZoomed = (): boolean => panzoom.getScale() > 1.01;
  const presses = new Map<number, PointerEvent>();
  let hasDragged = false;
  let wheelTimer: ReturnType<typeof setTimeout>;

  // At once, since Panzoom measures the content at its next step. In shares of the frame, since
  // Panzoom counts in the screen's pixels and a wide table may be scaled.
  function draw(): void {
    const { x, y } = panzoom.getPan();
    const { width, height } = frame.getBoundingClientRect();
    content.style.transform = isZoomed()
      ? `scale(${panzoom.getScale()}) translate(${(100 * x) / width}%, ${(100 * y) / height}%)`
      : '';
  }

  function settle(): void {
    draw();
    panzoom.setOptions({
      touchAction: isZoomed() ? 'none' : PAGE_SCROLLS,
      cursor: isZoomed() ? 'grab' : '',
    });
    onZoom?.(isZoomed() ? panzoom.getScale() : 1);
  }

  function press(event: PointerEvent): void {
    if (presses.size === 0) hasDragged = false;
    presses.set(event.pointerId, event);
    panzoom.handleDown(event);
  }

  function release(event: PointerEvent): void {
    if (!presses.delete(event.pointerId)) return;
    panzoom.handleUp(event);
    if (presses.size === 0 && hasDragged) settle();
  }

  content.addEventListener('pointerdown', press);
  content.addEventListener('pointermove', (event) => {
    if (event.buttons === 0) return;
    const start = presses.get(event.pointerId);
    // It landed before this file did.
    if (!start) return press(event);
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    hasDragged ||= presses.size > 1 || (isZoomed() && distance > SLOP);
    if (!hasDragged) return;
    // A mouse may then leave the frame. A finger is already held by what it landed on.
    if (event.pointerType === 'mouse' && event.isTrusted)
      content.setPointerCapture(event.pointerId);
    panzoom.handleMove(event);
    draw();
  });
  for (const type of ['pointerup', 'pointercancel', 'pointerleave'] as const)
    content.addEventListener(type, release);
  content.addEventListener(
    'click',
    (event) => {
      if (hasDragged && event.detail > 0) event.stopPropagation();
    },
    true,
  );
  // Safari would scroll the page under two fingers.
  content.addEventListener(
    'touchmove',
    (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  content.addEventListener(
    'wheel',
    (event) => {
      if (!followsWheel) return;
      panzoom.zoomWithWheel(event, { step: Math.min(0.6, Math.abs(event.deltaY) / 40) });
      draw();
      clearTimeout(wheelTimer);
      wheelTimer = setTimeout(settle, WHEEL_REST_MS);
    },
    { passive: false },
  );
  // The keyboard, or the light of a hint, may go to a piece that is out of view.
  function panTo({ type, target }: Event): void {
    if (!isZoomed() || !(target instanceof Element)) return;
    if (type === 'focusin' && !target.matches(':focus-visible')) return;
    const [piece, view] = [target.getBoundingClientRect(), frame.getBoundingClientRect()];
    const dx = Math.max(0, view.left - piece.left) + Math.min(0, view.right - piece.right);
    const dy = Math.max(0, view.top - piece.top) + Math.min(0, view.bottom - piece.bottom);
    panzoom.pan(dx / panzoom.getScale(), dy / panzoom.getScale(), { relative: true });
    draw();
  }
  for (const type of ['focusin', 'reveal']) content.addEventListener(type, panTo);

  const settled = (move: () => unknown) => (): void => {
    move();
    settle();
  };
  return {
    closer: settled(() => panzoom.zoomIn(BUTTON_STEP)),
    farther: settled(() => panzoom.zoomOut(BUTTON_STEP)),
    fit: settled(() => panzoom.zoom(1)),
  };
}
