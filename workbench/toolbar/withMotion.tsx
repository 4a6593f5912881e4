import type { Decorator } from '@storybook/react-vite';

/** What the toolbar pretends that the system prefers. Empty leaves it to the system. */
type Preference = '' | 'reduce' | 'no-preference';

const FEATURE = /\(prefers-reduced-motion:\s*([\w-]+)\)/g;
const systemMatch = window.matchMedia.bind(window);
const written = new WeakMap<CSSMediaRule, string>();
let preference: Preference = '';

/** No page can set the preference, so each question about it is swapped for one of known answer. */
function answered(query: string): string {
  if (!preference) return query;
  return query.replace(FEATURE, (_feature, asked) =>
    asked === preference ? '(width >= 0px)' : '(width < 0px)',
  );
}

function answerIn(rules: CSSRuleList): void {
  for (const rule of rules) {
    if (rule instanceof CSSMediaRule) {
      const query = written.get(rule) ?? rule.media.mediaText;
      written.set(rule, query);
      if (query.includes('prefers-reduced-motion')) rule.media.mediaText = answered(query);
    }
    if (rule instanceof CSSGroupingRule) answerIn(rule.cssRules);
  }
}

function answerStyleSheets(): void {
  for (const sheet of document.styleSheets) answerIn(sheet.cssRules);
}

window.matchMedia = (query) => systemMatch(answered(query));
// A lazy component brings its styles later: in a link once built, in an element in development.
const answerLateStyles = (): void => void (preference && answerStyleSheets());
document.head.addEventListener('load', answerLateStyles, true);
new MutationObserver(answerLateStyles).observe(document.head, { childList: true, subtree: true });

/** Makes styles and scripts alike see the toolbar's motion preference. */
export const withMotion: Decorator = (Story, { globals }) => {
  const chosen = (globals.motion ?? '') as Preference;
  if (chosen !== preference) {
    preference = chosen;
    answerStyleSheets();
  }
  return <Story key={chosen} />;
};
