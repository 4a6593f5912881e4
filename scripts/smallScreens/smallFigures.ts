const LEAST_TEXT = 12;
/** A card is read from its enlargement, and a token's letters are a drawing. */
const DRAWINGS = '[role=img][class*=_card_], [class*=_token_], sup';

/** The size at which an element's text reaches the eye, whatever scales it. */
function textSizeOf(element: Element): number {
  const size = parseFloat(getComputedStyle(element).fontSize);
  if (element instanceof SVGGraphicsElement) {
    const { a = 1, b = 0 } = element.getScreenCTM() ?? {};
    return size * Math.hypot(a, b);
  }
  const { offsetWidth } = element as HTMLElement;
  return offsetWidth > 20 ? (size * element.getBoundingClientRect().width) / offsetWidth : size;
}

/** Each figure that is drawn smaller than 12 px. */
export function smallFigures(): string[] {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const small = new Set<string>();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const { parentElement: parent, textContent } = text;
    if (!parent || !/\d/.test(textContent ?? '') || parent.closest(DRAWINGS)) continue;
    if (!parent.checkVisibility() || parent.getBoundingClientRect().width <= 1) continue;
    const size = textSizeOf(parent);
    if (size < LEAST_TEXT - 0.4)
      small.add(`"${textContent?.slice(0, 30)}" is ${size.toFixed(1)} px`);
  }
  return [...small];
}
