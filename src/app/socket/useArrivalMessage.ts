import { use } from 'react';
import { useLocation } from 'react-router-dom';
import { TABLE_TEXT } from '../../components/frame/text';
import { LanguageContext } from '../../components/language/contexts';
import type { Arrival } from './useTable';

/** Why a table sent the player to this page, in the portal's language. */
export function useArrivalMessage(): string | undefined {
  const { message, phrase } = (useLocation().state ?? {}) as Arrival;
  const language = use(LanguageContext);
  if (!phrase) return message;
  const text = TABLE_TEXT.fetchOf?.(language) ?? TABLE_TEXT.in(language);
  const t = text instanceof Promise ? use(text) : text;
  return t.read.text(phrase) ?? t.find(phrase.key) ?? message;
}
