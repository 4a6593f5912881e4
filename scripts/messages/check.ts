import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { CompiledMessage } from 'icu-minify/format';
import { MESSAGE_FILE, readMessageFile } from './files.ts';

/** Each catalogue is written in French first, as `fr.ts`. */
const SOURCE = 'fr';
const IS_PRODUCT = /(?<!\.test|\.stories)\.tsx?$/;
const IMPORT = /from '(\.[^']*)'/g;
/** A string, or the fixed start or end of a template. */
const LITERAL = /(?=['"]([\w.-]+)['"])|`([\w.-]+)\$\{|\}(\.\w+)`/g;
const CALL = /\b(?:t|t\.rich|say)\(\s*'([\w.-]+)'/g;

type Catalogue = Map<string, CompiledMessage>;

/** The arguments and the tags that a message needs. */
function namesIn(message: unknown): string[] {
  if (!Array.isArray(message)) return [];
  return message.filter(Array.isArray).flatMap(([name, kind, ...rest]) => {
    const isChoice = typeof kind === 'number' && kind > 0;
    const inner = isChoice ? Object.values(rest[0] ?? {}) : [[kind, ...rest]];
    return [name as string, ...inner.flatMap(namesIn)];
  });
}

/** A file's messages and phrases together, each under `<export> <key>`. */
async function readCatalogue(file: string): Promise<Catalogue> {
  return new Map(
    Object.entries(await readMessageFile(file)).flatMap(([name, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${name} ${key}`, message] as const),
    ),
  );
}

const keyOf = (entry: string): string => entry.slice(entry.indexOf(' ') + 1);

function translationFaults(french: Catalogue, translation: Catalogue): string[] {
  const extras = [...translation.keys()].filter((entry) => !french.has(entry));
  return [
    ...extras.map((entry) => `"${keyOf(entry)}" is not among the French messages`),
    ...[...french].flatMap(([entry, message]) => {
      if (!translation.has(entry)) return [`"${keyOf(entry)}" is missing`];
      const given = ['b', ...namesIn(message)];
      return [...new Set(namesIn(translation.get(entry)))]
        .filter((name) => !given.includes(name))
        .map((name) => `"${keyOf(entry)}" uses "${name}", which the French does not`);
    }),
  ];
}

class Sources {
  readonly texts: Map<string, string>;

  constructor(folders: string[]) {
    const files = folders.flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
    );
    this.texts = new Map(
      files
        .filter((file) => IS_PRODUCT.test(file))
        .map((file) => [file, readFileSync(file, 'utf8')]),
    );
  }

  /** The files that can use a catalogue: those that import it, and those that import one of them. */
  usersOf(catalogue: string): string[] {
    const direct = this.importersOf([catalogue]);
    return [...new Set([...direct, ...this.importersOf(direct)])];
  }

  matches(file: string, pattern: RegExp): RegExpExecArray[] {
    return [...(this.texts.get(file) ?? '').matchAll(pattern)];
  }

  private importersOf(files: string[]): string[] {
    const modules = new Set(files.map((file) => file.replace(/\.tsx?$/, '')));
    return [...this.texts.keys()].filter(
      (file) =>
        !MESSAGE_FILE.test(file) &&
        this.matches(file, IMPORT).some(([, path = '']) =>
          modules.has(resolve(dirname(file), path)),
        ),
    );
  }
}

function unusedAmong(keys: string[], literals: RegExpExecArray[]): string[] {
  const whole = new Set(literals.map(([, key]) => key));
  const starts = literals.flatMap(([, , start]) => start ?? []);
  const ends = literals.flatMap(([, , , end]) => end ?? []);
  return keys.filter(
    (key) =>
      !whole.has(key) &&
      !starts.some((start) => key.startsWith(start)) &&
      !ends.some((end) => key.endsWith(end)),
  );
}

/** What is missing or unused among the catalogues under these folders of `root`. */
export async function messageFaults(root: string, folders: string[]): Promise<string[]> {
  const sources = new Sources(folders.map((folder) => join(root, folder)));
  const files = [...sources.texts.keys()].filter((file) => MESSAGE_FILE.test(file));
  const languages = new Set(files.map((file) => basename(file, '.ts')));
  const faults: string[] = [];
  const report = (file: string, found: string[]): number =>
    faults.push(...found.map((fault) => `${relative(root, file)}: ${fault}`));
  const keysByUser = new Map<string, string[]>();

  for (const folder of new Set(files.map(dirname))) {
    const source = join(folder, `${SOURCE}.ts`);
    const french = await readCatalogue(source);
    for (const language of languages) {
      const file = join(folder, `${language}.ts`);
      if (files.includes(file)) report(file, translationFaults(french, await readCatalogue(file)));
      else report(file, ['this file is missing']);
    }
    const keys = [...french.keys()].map(keyOf);
    const users = sources.usersOf(source);
    const literals = users.flatMap((file) => sources.matches(file, LITERAL));
    report(
      source,
      unusedAmong(keys, literals).map((key) => `"${key}" is not used`),
    );
    for (const file of users) keysByUser.set(file, [...(keysByUser.get(file) ?? []), ...keys]);
  }

  for (const [file, keys] of keysByUser) {
    const unknown = sources.matches(file, CALL).filter(([, key = '']) => !keys.includes(key));
    report(
      file,
      unknown.map(([, key]) => `there is no message "${key}"`),
    );
  }
  return faults;
}
