import type { GetICUArgs } from '@schummar/icu-type-parser';
import format, { type FormatOptions, type FormatValues } from 'icu-minify/format';
import type { Messages, Sources, SourcesOf } from './compiled';

/** The language that every catalogue is written in first, and that the server sends. */
export const FRENCH = 'fr';

export type ArgsOf<Source extends string> = GetICUArgs<
  Source,
  { ICUArgument: string | number; ICUNumberArgument: number; ICUDateArgument: Date }
>;

/** No parameter at all for a message that has no arguments. */
export type OrNothing<Args> = keyof Args extends never ? [] : [Args];

export type KeyOf<M> = keyof SourcesOf<M> & string;

/** The messages `M` in one language. The key and the arguments are checked against the French. */
export interface Text<M> {
  <Key extends KeyOf<M>>(key: Key, ...args: OrNothing<ArgsOf<SourcesOf<M>[Key]>>): string;
  language: string;
  /** For a key made from an id that a server gave. Undefined when there is no such message. */
  find: (key: string) => string | undefined;
  /** The message in pieces, where each tag's function has made one. */
  pieces: <Piece>(key: string, values?: FormatValues<Piece>) => (string | Piece)[];
  /** "a, b et c". */
  and: (items: readonly string[]) => string;
  /** "a, b ou c". */
  or: (items: readonly string[]) => string;
  /** "a, b, c". */
  list: (items: readonly string[]) => string;
}

/** Making an `Intl` object costs far more than using it. */
function reused<Options, Format>(
  Make: new (language?: string, options?: Options) => Format,
): (language: Intl.LocalesArgument, options?: Options) => Format {
  const made = new Map<string, Format>();
  return (language, options) => {
    const key = `${String(language)} ${JSON.stringify(options)}`;
    if (!made.has(key)) made.set(key, new Make(String(language), options));
    return made.get(key) as Format;
  };
}

const listFormat = reused<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat);
const OPTIONS: FormatOptions = {
  formatters: {
    getDateTimeFormat: reused(Intl.DateTimeFormat),
    getNumberFormat: reused(Intl.NumberFormat),
    getPluralRules: reused(Intl.PluralRules),
  },
};

/** `M` is the type of the French messages, whichever language `messages` are in. */
export function createText<M>(messages: Messages<Sources>, language: string): Text<M> {
  const has = (key: string): boolean => Object.hasOwn(messages, key);

  function pieces<Piece>(key: string, values?: FormatValues<Piece>): (string | Piece)[] {
    if (!has(key)) throw new RangeError(`there is no message "${key}"`);
    const result = format(messages[key] ?? '', language, values, OPTIONS);
    return Array.isArray(result) ? result : [result];
  }

  const text = (key: string, args?: object): string =>
    pieces<string>(key, args as FormatValues<string>).join('');
  const [all, any] = [listFormat(language), listFormat(language, { type: 'disjunction' })];
  const bare = listFormat(language, { style: 'narrow' });
  return Object.assign(text, {
    language,
    find: (key: string) => (has(key) ? text(key) : undefined),
    pieces,
    and: (items: readonly string[]) => all.format(items),
    or: (items: readonly string[]) => any.format(items),
    list: (items: readonly string[]) => bare.format(items),
  }) as Text<M>;
}
