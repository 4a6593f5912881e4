// What moves the screen's own elements. Each ends as it was drawn, with no style left on it.
import { animate as run } from 'motion';
import { animate } from 'motion/mini';
import { type Place, scaleOf } from './spots';

export const EASE = [0.2, 0.8, 0.2, 1] as const;
export const DROP_SECONDS = 0.4;
const STEP_SECONDS = 0.2;
const LONGEST_WALK_SECONDS = 1.4;
const COUNT_SECONDS = 0.7;
const RANK_SECONDS = 0.45;

function move(
  { element }: Place,
  keyframes: { translate?: string[]; opacity?: number[] },
  options: Parameters<typeof animate>[2],
): void {
  void animate(element, keyframes, options).then(() =>
    Object.keys(keyframes).forEach((property) => element.style.removeProperty(property)),
  );
}

export function drop(place: Place, delay = 0): void {
  const height = Math.min(place.height, 60) / scaleOf(place);
  move(
    place,
    { translate: [`0 ${-height}px`, '0 0'], opacity: [0, 1] },
    { duration: DROP_SECONDS, ease: EASE, delay },
  );
}

export const walkSeconds = (steps: number): number =>
  Math.min(DROP_SECONDS / 2 + steps * STEP_SECONDS, LONGEST_WALK_SECONDS);

export function walk(place: Place, through: Place[], delay = 0): void {
  const scale = scaleOf(place);
  const translate = [...through, place].map(
    ({ x, y }) => `${(x - place.x) / scale}px ${(y - place.y) / scale}px`,
  );
  move(place, { translate }, { duration: walkSeconds(through.length), ease: 'easeInOut', delay });
}

/** The figures in each `data-counter`. */
export function readCounters(screen: Element): Map<HTMLElement, number> {
  const counters = [...screen.querySelectorAll<HTMLElement>('[data-counter]')];
  return new Map(counters.map((counter) => [counter, figureIn(counter)]));
}

const figureIn = (counter: Element): number => Number(counter.textContent.replace('−', '-'));

const running = new WeakMap<HTMLElement, { complete: () => void }>();

/** Draws the figures on the way over the true one, which stays in the page for whoever reads it. */
export function count(counter: HTMLElement, from: number, delay = 0): void {
  const to = figureIn(counter);
  if (!Number.isFinite(from + to) || from === to) return;
  running.get(counter)?.complete();
  const sign = counter.textContent.startsWith('+') ? '+' : '';
  const show = (value: number): void => {
    const whole = Math.round(value);
    counter.dataset.counting = whole < 0 ? `−${-whole}` : sign + whole;
  };
  show(from);
  const controls = run(from, to, {
    duration: COUNT_SECONDS,
    ease: 'easeOut',
    delay,
    onUpdate: show,
    onComplete: () => running.get(counter) === controls && delete counter.dataset.counting,
  });
  running.set(counter, controls);
}

/** The final count: places appear from the last to the first, each score running up from nothing. */
export function countUp(ranks: Place[], isCalm: boolean): void {
  [...ranks].reverse().forEach((rank, index) => {
    const delay = index * RANK_SECONDS;
    move(rank, { opacity: [0, 1] }, { duration: DROP_SECONDS, delay });
    if (!isCalm) readCounters(rank.element).forEach((_to, counter) => count(counter, 0, delay));
  });
}
