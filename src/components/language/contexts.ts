import { createContext } from 'react';
import { FRENCH } from '../../catalogue/language/text';

/** The languages that come with the package. */
export type Language = 'en' | 'fr';

/** The language of the portal's pages. */
export const LanguageContext = createContext<Language>('en');

/** The language of a table. It is apart from the portal's, which follows the browser unasked. */
export const GameLanguageContext = createContext<Language>(FRENCH);
