import type { Messages } from '../src/catalogue/language/compiled';
import { createText, type Text } from '../src/catalogue/language/text';

/** A language comes from a request, and becomes a file's name. */
const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Z]{2})?$/;

/**
 * Gives the server's own messages in a language, or undefined if it has no file. `load` imports by
 * a template, which both tsx and the build follow, whereas `import.meta.glob` needs Vite.
 */
export function catalogueFrom<M>(
  load: (language: string) => Promise<{ messages: Messages }>,
): (language: string) => Promise<Text<M> | undefined> {
  const loaded = new Map<string, Text<M>>();
  return async (language) => {
    if (!loaded.has(language) && LANGUAGE_TAG.test(language)) {
      const file = await load(language).catch(() => undefined);
      if (file) loaded.set(language, createText(file.messages, language));
    }
    return loaded.get(language);
  };
}
