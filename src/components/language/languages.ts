import { COMMON_TEXT } from '../ui/text';
import type { Language } from './contexts';

/** Every language that has its files, French first. */
export const LANGUAGES = COMMON_TEXT.languages as Language[];

/** "Français", "English". */
export function nameOfLanguage(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
