import { readdirSync, readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { frenchFinder, textsOnPage } from '../../../scripts/smallScreens/frenchWords';
import { createText } from '../../../src/catalogue/language/text';

const sourcesOf = (language: string) =>
  readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith(`/messages/${language}.ts`))
    .map((file) => readFileSync(`src/${file}`, 'utf8'));
const frenchIn = frenchFinder(sourcesOf('fr'), sourcesOf('en'));

const languages = new WeakMap<object, string>();

/** Says which language the games of a page's browser are in. French unless this is called. */
export const playIn = (page: Page, language: string) => languages.set(page.context(), language);

/** The text of a catalogue, such as `megawatt`, as the page reads it. */
export async function wordsOf(page: Page, catalogue: string) {
  const language = languages.get(page.context()) ?? 'fr';
  const { messages } = await import(`../../../src/catalogue/${catalogue}/messages/${language}.ts`);
  return createText(messages, language);
}

/** No word on the page is French. Hidden panes count, so this covers the journal too. */
export async function expectNoFrench(page: Page) {
  expect(frenchIn(await page.evaluate(textsOnPage))).toEqual([]);
}
