import type { CustomGame } from '../../catalogue/custom/defineGame';
import { type CompiledWords, TERMS } from '../../catalogue/custom/words';
import type { Messages, Sources } from '../../catalogue/language/compiled';
import { type Catalogue, useGameText } from '../language/catalogue';
import { createScreenText, type ScreenText } from '../language/screenText';

const catalogues = new WeakMap<CompiledWords, Catalogue<unknown>>();

function createCatalogue({
  language: usual,
  messages,
  byLanguage,
}: CompiledWords): Catalogue<unknown> {
  const textOf = (language: string, own: Messages): ScreenText<unknown> =>
    createScreenText({ messages: own, phrases: own }, language, TERMS);
  const texts = new Map(
    Object.entries(byLanguage).map(([language, own]) => [language, textOf(language, own)]),
  );
  const french = textOf(usual, messages);
  return { french, languages: [...texts.keys()], in: (language) => texts.get(language) ?? french };
}

export function catalogueOf(words: CompiledWords): Catalogue<unknown> {
  const catalogue = catalogues.get(words) ?? createCatalogue(words);
  catalogues.set(words, catalogue);
  return catalogue;
}

/** A game's messages in the table's language, with their keys and arguments typed. */
export function useWords<S extends Sources>(game: CustomGame<S>): ScreenText<Messages<S>> {
  return useGameText(catalogueOf(game.words)) as ScreenText<Messages<S>>;
}
