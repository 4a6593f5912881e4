import { compiled, type Messages, type Sources } from '../language/compiled';
import { playerName } from '../language/phrasebook';
import { FRENCH } from '../language/text';
import { GameMistake } from './GameMistake';

/** A game's messages, by language. Each language has the same keys. */
export type Words<S extends Sources = Sources> = Record<string, S>;

export interface CompiledWords {
  /** The language that the server sends, and that is read where the game lacks the reader's. */
  language: string;
  messages: Messages;
  byLanguage: Record<string, Messages>;
}

/** An argument named `player` is a user id, and is shown as that player's name. */
export const TERMS = { player: playerName };

function faultsIn(language: string, sources: Sources, keys: string[]): string[] {
  return keys.flatMap((key) => {
    const [field, source] = [`words.${language}.${key}`, sources[key]];
    if (source === undefined) return `${field} is missing`;
    try {
      compiled({ source });
      return [];
    } catch (error) {
      return `${field} is not an ICU message (${(error as Error).message})`;
    }
  });
}

export function compileWords(gamekey: string, words: Words): CompiledWords {
  const languages = Object.entries(words);
  const keys = [...new Set(languages.flatMap(([, sources]) => Object.keys(sources)))];
  const faults = languages.flatMap(([language, sources]) =>
    /^[a-z]{2,3}$/.test(language)
      ? faultsIn(language, sources, keys)
      : `words.${language} is not a language, such as en or fr`,
  );
  if (faults.length > 0) throw new GameMistake(gamekey, faults);
  const byLanguage = Object.fromEntries(
    languages.map(([language, sources]) => [language, compiled(sources)]),
  );
  // A French screen shows the server's text as it comes.
  const language = FRENCH in words ? FRENCH : (languages[0]?.[0] ?? '');
  const messages = byLanguage[language];
  if (!messages) throw new GameMistake(gamekey, 'words has no language');
  return { language, messages, byLanguage };
}
