import { use, useMemo } from 'react';
import { useGameText } from '../language/catalogue';
import { GameLanguageContext } from '../language/contexts';
import type { Manual, ManualContent } from './manual';
import { MANUAL_TEXT } from './text';

const fetches = new Map<string, Promise<unknown>>();

/**
 * One promise for all the words, kept once made. React tells a component's promises apart by their
 * order, so a catalogue that stopped being one would be handed to the next.
 */
function fetchOf(
  { key, catalogue, prose }: Manual,
  language: string,
): Promise<unknown> | undefined {
  const id = `${key} ${language}`;
  const texts = [catalogue.in(language), prose.in(language), MANUAL_TEXT.in(language)];
  if (!fetches.has(id) && texts.some((text) => text instanceof Promise))
    fetches.set(id, Promise.all(texts));
  return fetches.get(id);
}

/** A game's parts, legend and cards, in the table's language. Call it before any other text hook. */
export function useManual(manual: Manual): ManualContent {
  const fetching = fetchOf(manual, use(GameLanguageContext));
  if (fetching) use(fetching);
  const [words, prose] = [useGameText(manual.catalogue), useGameText(manual.prose)];
  return useMemo(() => manual.write(words, prose), [manual, words, prose]);
}
