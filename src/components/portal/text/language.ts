import { createContext, useContext } from 'react';

export type Language = 'en' | 'fr';

/** The language of the portal's pages. Games, the hunt and the legal pages are always French. */
export const LanguageContext = createContext<Language>('en');

/** Every text in both languages, side by side, so that neither can be forgotten. */
export type Catalogue<Texts> = { [Key in keyof Texts]: readonly [en: Texts[Key], fr: Texts[Key]] };

export function defineText<Texts>(catalogue: Catalogue<Texts>): Record<Language, Texts> {
  const column = (index: 0 | 1): Texts =>
    Object.fromEntries(
      Object.entries<readonly unknown[]>(catalogue).map(([key, pair]) => [key, pair[index]]),
    ) as Texts;
  return { en: column(0), fr: column(1) };
}

export function useText<Texts>(text: Record<Language, Texts>): Texts {
  return text[useContext(LanguageContext)];
}
