import { use, useMemo } from 'react';
import { useGameText } from '../language/catalogue';
import { GameLanguageContext } from '../language/contexts';
import type { Manual, ManualContent } from './manual';
import { MANUAL_TEXT } from './text';

/** A game's parts, legend and cards, in the table's language. */
export function useManual(manual: Manual): ManualContent {
  const language = use(GameLanguageContext);
  // Asked for now, they travel together.
  for (const catalogue of [manual.prose, MANUAL_TEXT]) void catalogue.in(language);
  const [words, prose] = [useGameText(manual.catalogue), useGameText(manual.prose)];
  return useMemo(() => manual.write(words, prose), [manual, words, prose]);
}
