import { use } from 'react';
import type { Messages } from '../../catalogue/language/compiled';
import type { Terms } from '../../catalogue/language/phrasebook';
import { FRENCH } from '../../catalogue/language/text';
import { readable } from '../fetchOnce';
import { GameLanguageContext, LanguageContext } from './contexts';
import { createScreenText, type MessageFile, type ScreenText } from './screenText';

/** The messages of one game or one part of the portal, in every language. */
export interface Catalogue<M> {
  /** A promise while the language loads. French if it has no file, or the file cannot be fetched. */
  in: (language: string) => ScreenText<M> | Promise<ScreenText<M>>;
  /** For a language that has to be fetched: the same promise before and after it has come. */
  fetchOf?: (language: string) => Promise<ScreenText<M>> | undefined;
  french: ScreenText<M>;
  languages: string[];
}

interface CatalogueFiles<M> {
  fr: M & Messages;
  /** For what is drawn in English with no provider, and so cannot wait for a file. */
  en?: Messages;
  /** The other languages, from `import.meta.glob`. Each file is named after its own. */
  others: Record<string, () => Promise<unknown>>;
  terms?: Terms<M>;
}

const inUse = new Set<{
  in: (language: string) => { language: string } | Promise<{ language: string }>;
}>();

export function defineCatalogue<M>({
  fr,
  en,
  others,
  terms = {},
}: CatalogueFiles<M>): Catalogue<M> {
  const french = createScreenText({ messages: fr }, FRENCH, terms);
  const texts = new Map<string, ScreenText<M>>([[FRENCH, french]]);
  if (en) texts.set('en', createScreenText({ messages: en }, 'en', terms));
  const files = new Map(
    Object.entries(others).map(([path, file]) => [path.replace(/^.*\/|\.ts$/g, ''), file]),
  );

  const fetches = new Map<string, Promise<ScreenText<M>>>();

  function fetchOf(language: string): Promise<ScreenText<M>> | undefined {
    const file = files.get(language);
    if (!file || texts.has(language) || fetches.has(language)) return fetches.get(language);
    const fetching = file()
      // A browser does not fetch a failed module again before a reload, so French is all there is.
      .then(
        (loaded) => createScreenText(loaded as MessageFile, language, terms),
        () => french,
      )
      .then((value) => {
        texts.set(language, value);
        return value;
      });
    fetches.set(language, readable(fetching));
    return fetching;
  }

  const catalogue: Catalogue<M> = {
    french,
    languages: [...texts.keys(), ...files.keys()],
    fetchOf,
    in: (language) => texts.get(language) ?? fetchOf(language) ?? french,
  };
  inUse.add(catalogue);
  return catalogue;
}

/**
 * Fetches a language for every screen whose code is loaded, so that none has to wait for it.
 * Resolves to whether they all have it.
 */
export async function loadLanguage(language: string): Promise<boolean> {
  const texts = await Promise.all([...inUse].map((catalogue) => catalogue.in(language)));
  return texts.every((text) => text.language === language);
}

/** Suspends while the language loads. */
export function useTextIn<M>(catalogue: Catalogue<M>, language: string): ScreenText<M> {
  // React knows a component's promises by their order, so one that has settled keeps its place.
  const text = catalogue.fetchOf?.(language) ?? catalogue.in(language);
  return text instanceof Promise ? use(text) : text;
}

export function useGameText<M>(catalogue: Catalogue<M>): ScreenText<M> {
  return useTextIn(catalogue, use(GameLanguageContext));
}

export function usePortalText<M>(catalogue: Catalogue<M>): ScreenText<M> {
  return useTextIn(catalogue, use(LanguageContext));
}
