import * as v from 'valibot';
import { isLight, studioColors } from '../components/ui/Theme/studioColors';
import { SITE_THEMES } from '../components/ui/Theme/tokens';
import { type Studio, studioSchema } from '../protocol/studio';

const root = document.documentElement;

/** A static host's file is used with its mistakes, which the notice lists. These are left out. */
function validPartOf(given: unknown): Studio {
  const fields = Object.entries(studioSchema.entries).flatMap(([name, schema]) => {
    const value = (given as Record<string, unknown>)[name];
    return value !== undefined && v.is(schema, value) ? [[name, value]] : [];
  });
  return Object.fromEntries(fields);
}

function adoptStyles(text: string): void {
  // The content security policy refuses a style element.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

function paint(colors: NonNullable<Studio['colors']>): void {
  const { bg } = Object.assign(SITE_THEMES.portal.colors, studioColors(colors));
  root.style.background = bg;
  // Tablée's night sky goes with its own background alone.
  root.toggleAttribute('data-repainted', colors.bg !== undefined);
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', bg);
  if (isLight(bg)) adoptStyles('[data-tablee=portal] { color-scheme: light }');
}

function setFont(role: string, address: string): void {
  const family = `Studio ${role}`;
  const source = `url(${JSON.stringify(address)})`;
  document.fonts.add(new FontFace(family, source, { weight: '100 900', display: 'swap' }));
  root.style.setProperty(`--tablee-font-${role}`, `'${family}', 'Barlow Tablee', sans-serif`);
}

function setIcon(href: string): void {
  for (const link of document.querySelectorAll('link[rel$=icon]')) {
    link.removeAttribute('type');
    link.setAttribute('href', href);
  }
}

/** Settles once it has loaded or failed, so that no page is first drawn without it. */
function loadStylesheet(href: string): Promise<unknown> {
  return new Promise((settle) => {
    const link = { rel: 'stylesheet', href, onload: settle, onerror: settle };
    document.head.append(Object.assign(document.createElement('link'), link));
  });
}

/** Gives the page a studio's colours, fonts and icon. Resolves to the fields that can be used. */
export async function dress(given: unknown): Promise<Studio> {
  const studio = validPartOf(given);
  const { name, logo, icon = logo, colors, fonts = {}, stylesheet } = studio;
  if (name) document.title = name;
  if (icon) setIcon(icon);
  if (colors) paint(colors);
  for (const [role, address] of Object.entries(fonts)) setFont(role, address);
  if (stylesheet) await loadStylesheet(stylesheet);
  return studio;
}
