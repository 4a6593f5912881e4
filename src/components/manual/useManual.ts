import { useMemo } from 'react';
import { useGameText } from '../language/catalogue';
import type { Manual, ManualContent } from './manual';

/** A game's parts, legend and cards, in the table's language. */
export function useManual(manual: Manual): ManualContent {
  const [words, prose] = [useGameText(manual.catalogue), useGameText(manual.prose)];
  return useMemo(() => manual.write(words, prose), [manual, words, prose]);
}
