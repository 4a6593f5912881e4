import type { CSSProperties } from 'react';

/** A browser's own margins around the body. */
const MARGINS = 16;

/** What a page may set, each as `--tablee-<name>`. */
export const VARIABLES = [
  ...['bg', 'surface', 'raised', 'text', 'muted', 'accent', 'on-accent', 'lip', 'go', 'danger'],
  ...['font-ui', 'font-title'],
];

export function fillsPage({ offsetWidth, offsetHeight }: HTMLElement): boolean {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return offsetWidth >= scrollWidth - MARGINS && offsetHeight >= scrollHeight - MARGINS;
}

/** `scrollIntoView`, with all that is around `root` left where it was. */
export function revealWithin(
  root: Element,
  element: Element,
  options?: ScrollIntoViewOptions,
): void {
  const around = [];
  for (let box = root.parentElement; box; box = box.parentElement)
    around.push({ box, left: box.scrollLeft, top: box.scrollTop });
  element.scrollIntoView({ ...options, behavior: 'instant' });
  for (const { box, ...position } of around) box.scrollTo({ ...position, behavior: 'instant' });
}

export function variablesAround(root: Element): CSSProperties {
  const style = getComputedStyle(root);
  const names = VARIABLES.map((name) => `--tablee-${name}`);
  return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));
}
