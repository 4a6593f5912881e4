import { themeAttributes, type ThemeName } from '../../src/components/ui/Theme/tokens';
import '../../src/components/ui/styles/global.scss';

const IS_PLUMBING = /^--own-|-channels$/;

/** A build shortens `160ms` to `.16s`. */
const inMilliseconds = (value: string): string =>
  value.replace(/^[\d.]+s\b/, (seconds) => `${Math.round(parseFloat(seconds) * 1000)}ms`);

/** A theme's variables and their values, as the browser works them out from the real styles. */
export function tokensOf(theme: ThemeName): Record<string, string> {
  const { style, ...attributes } = themeAttributes(theme);
  const probe = document.body.appendChild(document.createElement('div'));
  for (const [name, value] of Object.entries(attributes)) probe.setAttribute(name, value);
  for (const [name, value] of Object.entries(style)) probe.style.setProperty(name, String(value));
  const declared = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .flatMap((rule) =>
      rule instanceof CSSStyleRule && probe.matches(rule.selectorText) ? [...rule.style] : [],
    );
  const computed = getComputedStyle(probe);
  const tokens = [...probe.style, ...declared]
    .filter((name) => name.startsWith('--') && !IS_PLUMBING.test(name))
    .map((name) => [name, inMilliseconds(computed.getPropertyValue(name).trim())]);
  probe.remove();
  return Object.fromEntries(tokens) as Record<string, string>;
}

/** What each token is for. One that is missing here is still listed. */
export const PURPOSES: Record<string, string> = {
  '--bg': 'The page',
  '--surface': 'A panel or a row',
  '--raised': 'A key on a surface',
  '--well': 'A track, sunk into the page',
  '--line': 'A text box’s border',
  '--muted': 'Labels and second lines',
  '--text': 'Text, and the focus ring',
  '--accent': 'The main button, a selection',
  '--on-accent': 'Text on the accent',
  '--lip': 'The main button’s lower edge',
  '--paper': 'A confirmation, a card',
  '--ink': 'Text on paper',
  '--outline': 'The edge of a piece',
  '--production': 'What comes each round',
  '--go': 'Your turn, success',
  '--danger': 'An error, a loss',
  '--font-ui': 'Text and figures',
  '--font-serif': 'Titles of the portal and of antiquity',
  '--font-title': 'The theme’s titles: one of the other two',
  '--radius-key': 'Small keys and chips',
  '--radius-button': 'Buttons, rows and text boxes',
  '--radius-panel': 'Panels',
  '--radius-dialog': 'Dialogs',
  '--press': 'A key under a finger',
  '--select': 'A selection, a tab',
  '--deal': 'A card that arrives',
  '--drop': 'A piece that lands',
};
