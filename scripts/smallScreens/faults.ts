import { isCutSideways, scrollAllToTop, scrollTo, shownSizeOf, underCentreOf } from './geometry';

const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=button]';
const ARROWS = '[aria-roledescription][class*=_carousel_] > * > button';
/** The card in the middle of a carousel. */
const MAIN_CARD = '[data-side="0"] [role=img][class*=_card_]';
/** A named drawing is a map when it is drawn on a grid this wide, and a symbol otherwise. */
const MAP_UNITS = 300;
/** The least height at which a map or a card can be made out, in pixels. */
const LEAST_HEIGHT = 140;

export const nameOf = (element: Element): string =>
  `"${(element.ariaLabel || element.textContent || element.tagName).trim().slice(0, 40)}"`;

const shownIn = <E extends Element>(scope: Element, selector: string): E[] =>
  [...scope.querySelectorAll<E>(selector)].filter(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest('[inert], [aria-busy=true]'),
  );

function isWhole(element: Element): boolean {
  const { height } = element.getBoundingClientRect();
  return shownSizeOf(element).height >= height - 2;
}

function outOfReach(control: Element): string[] {
  const target = control.closest('label') ?? control;
  // Hidden from sight on purpose, for the keyboard and screen readers.
  if (getComputedStyle(target).clipPath === 'inset(50%)') return [];
  scrollTo(target);
  const hit = underCentreOf(target);
  if (target.contains(hit)) return [];
  return [`${nameOf(control)} ${hit ? `is under ${nameOf(hit)}` : 'cannot be scrolled to'}`];
}

function slivers(scope: Element, mayScroll: boolean): string[] {
  const maps = shownIn<SVGSVGElement>(scope, 'svg[aria-label]').filter(
    (drawing) => drawing.viewBox.baseVal.width >= MAP_UNITS,
  );
  return [...maps, ...shownIn(scope, MAIN_CARD)].flatMap((subject) => {
    if (mayScroll) scrollTo(subject);
    const { height } = shownSizeOf(subject);
    if (height < LEAST_HEIGHT) return [`${nameOf(subject)} shows only ${height} px of height`];
    return mayScroll || isWhole(subject) ? [] : [`${nameOf(subject)} is partly covered`];
  });
}

/** What a decision must show before any scroll. A list with a main button on each row has none. */
function hiddenAtFirst(decision: Element): string[] {
  const primaries = shownIn(decision, '[data-variant=primary]:not(li *)');
  const needed = [...(primaries.length === 1 ? primaries : []), ...shownIn(decision, ARROWS)];
  return needed
    .filter((control) => !isWhole(control))
    .map((control) => `${nameOf(control)} is not on screen`);
}

/** What stands in a player's way on the page as it is drawn now. */
export function faultsOnScreen(): string[] {
  const dialog = shownIn(document.body, '[role=dialog]').at(-1);
  // The top bar's open menu covers the page, as a dialog does.
  const scope = dialog ?? shownIn(document.body, 'header:has(nav[data-open])')[0] ?? document.body;
  const isConsulting = shownIn(scope, '[data-pane=consult]').length > 0;
  const table = isConsulting ? undefined : shownIn(scope, 'main[class*=_hand_]')[0];
  const question = dialog?.hasAttribute('aria-describedby') ? dialog : undefined;
  const decision = question ?? table;
  scrollAllToTop();
  const faults = [
    ...(document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : []),
    ...[...scope.querySelectorAll('*')]
      .filter(isCutSideways)
      .map((column) => `${nameOf(column)} is cut on the right`),
    ...(decision ? hiddenAtFirst(decision) : []),
    ...(table || isConsulting ? slivers(scope, isConsulting) : []),
    ...shownIn(scope, `:is(${CONTROLS}):not(:disabled, [aria-disabled=true])`).flatMap(outOfReach),
  ];
  return [...new Set(faults)];
}
