import { use, useEffect, useReducer } from 'react';
import { FRENCH } from '../../../catalogue/language/text';
import type { Catalogue } from '../../language/catalogue';
import { LanguageContext } from '../../language/contexts';
import type { ScreenText } from '../../language/screenText';

type Words = Pick<ScreenText<unknown>, 'find' | 'read'>;

/** Each game's catalogue, without its screens. */
const CATALOGUES = import.meta.glob<Catalogue<unknown>>(
  ['../../*/text.ts', '!**/{frame,results,ui}/text.ts'],
  { import: 'CATALOGUE' },
);

/** By game and language. Undefined for words that failed to load. */
const settled = new Map<string, Words | undefined>();

const loaderOf = (gamekey: string): (typeof CATALOGUES)[string] | undefined =>
  CATALOGUES[`../../${gamekey}/text.ts`];

export async function loadGameWords(gamekey: string, language: string): Promise<void> {
  const words = loaderOf(gamekey)?.().then((catalogue) => catalogue.in(language));
  settled.set(`${gamekey} ${language}`, await words?.catch(() => undefined));
}

/**
 * A game's words in the portal's language, for what the server wrote in French. It never suspends:
 * while there are no `words`, the text that was sent must do.
 */
export function useGameWords(gamekey: string): { words?: Words; isLoading: boolean } {
  const language = use(LanguageContext);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const key = `${gamekey} ${language}`;
  const isLoading = language !== FRENCH && !!loaderOf(gamekey) && !settled.has(key);
  useEffect(() => {
    if (isLoading) void loadGameWords(gamekey, language).then(redraw);
  }, [isLoading, gamekey, language]);
  return { words: settled.get(key), isLoading };
}
