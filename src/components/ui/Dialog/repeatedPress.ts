/** Longer than the pause in a slow double tap. */
const SHIELD_MS = 450;
/** How far the second tap may stray from the first, in pixels. */
const SHIELD_RADIUS = 40;
/** A tap older than this did not cause what is being drawn, even on a slow phone. */
const CAUSE_MS = 1000;
const ANSWERING_KEYS = ['Enter', ' ', 'Escape'];

let lastTap: { x: number; y: number; at: number } | undefined;
let isHeldKeySpent = false;

function noteTap({ isTrusted, detail, clientX, clientY }: MouseEvent): void {
  // A click made by a key or by a script comes from no place.
  lastTap = isTrusted && detail > 0 ? { x: clientX, y: clientY, at: performance.now() } : undefined;
}

function dropSpentKey(event: KeyboardEvent): void {
  lastTap = undefined;
  if (!event.repeat) isHeldKeySpent = false;
  if (!isHeldKeySpent || !ANSWERING_KEYS.includes(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
}

// The press that opens a dialog comes before the dialog, which is too late to listen for it.
if (typeof window !== 'undefined') {
  window.addEventListener('click', noteTap, { capture: true });
  window.addEventListener('keydown', dropSpentKey, { capture: true });
}

/** An element rather than a dropped event: a test driver sees it in the way, and waits for it. */
function raiseShield(x: number, y: number): void {
  const shield = document.body.appendChild(document.createElement('div'));
  shield.style.cssText = `
    position: fixed; z-index: 1000; left: ${x - SHIELD_RADIUS}px; top: ${y - SHIELD_RADIUS}px;
    padding: ${SHIELD_RADIUS}px; border-radius: 50%; touch-action: manipulation;
    pointer-events: auto; -webkit-tap-highlight-color: transparent`;
  // An animation counts from the first frame drawn, where a timer would run out during a slow one.
  const countdown = shield.animate(null, SHIELD_MS);
  countdown.onfinish = () => shield.remove();
  // A finger that comes down just in time must not lift on what is beneath.
  shield.onpointerdown = () => (countdown.currentTime = 0);
  // Leaves the focus in the dialog.
  shield.onmousedown = (event) => event.preventDefault();
}

/**
 * Call it when a press has changed what lies under it. The rest of that press, a second tap on the
 * same spot or the repeats of a held key, then does nothing. Any other press works at once.
 */
export function ignoreRepeatedPress(): void {
  isHeldKeySpent = true;
  if (lastTap && performance.now() - lastTap.at < CAUSE_MS) raiseShield(lastTap.x, lastTap.y);
  lastTap = undefined;
}
