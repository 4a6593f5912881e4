import { pathToFileURL } from 'node:url';
import { register } from 'tsx/esm/api';
import type { Messages } from '../../src/catalogue/language/compiled.ts';

/** A catalogue is a folder named `messages`, with a file for each language. */
export const MESSAGE_FILE = /\/messages\/([\w-]+)\.ts$/;

const loader = register({ namespace: 'messages' });

/** What a file of messages exports, by name. */
export async function readMessageFile(file: string): Promise<Record<string, Messages>> {
  try {
    return { ...(await loader.import(pathToFileURL(file).href, import.meta.url)) };
  } catch (cause) {
    const { message, originalMessage = '' } = cause as Error & { originalMessage?: string };
    throw new Error(`${file}: ${message} ${originalMessage}`, { cause });
  }
}
