/** A reload within this time of a tap would land in the middle of the next one. */
const PAUSE_MS = 3000;
const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';
/** A form, or a choice on a page of the portal, such as a new table's options. */
const CHOICES = 'form, #content :is(button, label)';

let touchedAt = -Infinity;
/** The page on which a form was begun and not sent. A closed chat still holds its text. */
let begunOn: string | undefined;

function note({ type, target }: Event): void {
  touchedAt = performance.now();
  if (type === 'submit' || begunOn !== location.pathname) begunOn = undefined;
  if (type !== 'submit' && (target as Element).closest?.(CHOICES)) begunOn = location.pathname;
}

export function watchActivity(): void {
  for (const type of ['pointerdown', 'keydown', 'input', 'submit'])
    addEventListener(type, note, true);
}

/** Whether a reload would take away text, or a question, that is on the screen. */
export function isAnswering(): boolean {
  return (
    // A dialog with an alert is one that could not be fetched.
    document.querySelector('[role=dialog]:not(:has([role=alert]))') !== null ||
    [...document.querySelectorAll<HTMLInputElement>(TEXT_FIELDS)].some(({ value }) => value)
  );
}

/** Whether the person is in the middle of something. A game's selection outlives a reload. */
export function isOccupied(): boolean {
  return begunOn === location.pathname || performance.now() - touchedAt < PAUSE_MS;
}
