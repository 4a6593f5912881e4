import { createContext, use } from 'react';
import type { Language } from '../../components/language/contexts';

export interface LanguageChoice {
  /** What the person chose, if they did. */
  chosen: Language | undefined;
  /** Part of the last choice could not be loaded, and stays in French. */
  failure?: { dismiss: () => void };
  choose: (language: Language) => void;
}

export const LanguageChoiceContext = createContext<LanguageChoice | undefined>(undefined);

export function useLanguage(): LanguageChoice {
  const choice = use(LanguageChoiceContext);
  if (!choice) throw new Error('useLanguage needs a LanguageProvider');
  return choice;
}
