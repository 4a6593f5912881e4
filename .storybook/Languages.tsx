import { type ReactElement, type ReactNode, useLayoutEffect, useState } from 'react';
import {
  GameLanguageContext,
  type Language,
  LanguageContext,
} from '../src/components/language/contexts';

const PLAYED = 'story-played';

/** Lets the story on screen change to the toolbar's language, or to `language`. */
export function announcePlayed(language?: Language): void {
  dispatchEvent(new CustomEvent(PLAYED, { detail: language }));
}

interface Globals {
  language?: Language | '';
}

interface Props {
  context: { globals: Globals; storyGlobals?: Globals; playFunction?: unknown };
  /** The language of a table's words until one is chosen. */
  own: Language;
  isFrenchOnly: boolean;
  children: (languages: { portal: Language; game: Language }) => ReactNode;
}

/**
 * Gives a story the toolbar's language. A `play` function looks for the story's own words, so the
 * language changes only once it has run, as it would for a player in the middle of a decision.
 */
export function Languages({ context, own, isFrenchOnly, children }: Props): ReactElement {
  const [played, setPlayed] = useState<{ language?: Language }>();
  useLayoutEffect(() => {
    const listener = (event: Event): void =>
      setPlayed({ language: (event as CustomEvent<Language | null>).detail ?? undefined });
    addEventListener(PLAYED, listener);
    return () => removeEventListener(PLAYED, listener);
  }, []);
  const globals = context.playFunction && !played ? context.storyGlobals : context.globals;
  const chosen = played?.language ?? globals?.language ?? '';
  const portal = chosen || 'en';
  const game = (!isFrenchOnly && chosen) || own;
  return (
    <LanguageContext value={portal}>
      <GameLanguageContext value={game}>{children({ portal, game })}</GameLanguageContext>
    </LanguageContext>
  );
}
