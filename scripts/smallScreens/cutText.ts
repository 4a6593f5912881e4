/** Cut short by design: a person's name, the line of news, a card that peeps from a fan or flies by. */
const ABRIDGED = 'bdi, [role=log], [aria-hidden] [role=img], [data-motion]';

/** A box that text must stay inside: a control, or one that hides what leaves it. */
function boundsOn(box: Element, axis: 'X' | 'Y'): 'holds' | 'scrolls' | 'none' {
  const style = getComputedStyle(box);
  if (style.display === 'contents' || style.display === 'inline') return 'none';
  const overflow = style[`overflow${axis}`];
  // The television's journal fades out, where a phone's would scroll.
  if (axis === 'Y' && style.maskImage !== 'none') return 'scrolls';
  if (overflow === 'auto' || overflow === 'scroll') return 'scrolls';
  return overflow !== 'visible' || (axis === 'X' && box.matches('button, a')) ? 'holds' : 'none';
}

function leaves(line: DOMRect, box: Element | null, axis: 'X' | 'Y'): boolean {
  if (!box || box === document.body) return false;
  const bounds = boundsOn(box, axis);
  if (bounds === 'scrolls') return false;
  const { left, right, top, bottom } = box.getBoundingClientRect();
  // A line's box is taller than its letters.
  const slack = line.height / 4;
  const isOut =
    axis === 'X'
      ? line.left < left - 1 || line.right > right + 1
      : line.top < top - slack || line.bottom > bottom + slack;
  return (bounds === 'holds' && isOut) || leaves(line, box.parentElement, axis);
}

function isMeantForTheEye(element: Element): boolean {
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  if (element.closest(`[inert], ${ABRIDGED}`)) return false;
  for (let box: Element | null = element; box; box = box.parentElement)
    if (getComputedStyle(box).clipPath === 'inset(50%)') return false;
  return true;
}

/** Each text of which a part is hidden by a box that does not scroll, or runs out of its button. */
export function cutText(): string[] {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const cut = new Set<string>();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const { parentElement: parent, textContent } = text;
    if (!parent || !textContent?.trim()) continue;
    range.selectNode(text);
    const isCut = [...range.getClientRects()].some(
      (line) => line.width > 0 && (leaves(line, parent, 'X') || leaves(line, parent, 'Y')),
    );
    if (isCut && isMeantForTheEye(parent)) cut.add(`"${textContent.slice(0, 60)}" is cut off`);
  }
  return [...cut];
}
