import compile from 'icu-minify/compile';
import type { CompiledMessage } from 'icu-minify/format';

/** ICU messages by key, as they are written. */
export type Sources = Record<string, string>;

declare const written: unique symbol;

/** Exported, so that the library's declarations can name it. */
// eslint-disable-next-line @typescript-eslint/consistent-type-definitions -- an interface fits no index signature
export type Written<S> = { readonly [written]?: S };

/** Messages that are ready to format. Their type keeps how they were written, for the arguments. */
export type Messages<S extends Sources = Sources> = Record<keyof S, CompiledMessage> & Written<S>;

/** How messages were written. */
export type SourcesOf<M> = M extends { readonly [written]?: infer S extends Sources } ? S : never;

/** The same keys as French messages have, no more and no fewer. */
export type Translation<M> = Record<keyof SourcesOf<M>, string>;

/** A build replaces a file of messages with its result, so that no browser loads the parser. */
export function compiled<const S extends Sources>(sources: S): Messages<S> {
  return Object.fromEntries(
    Object.entries(sources).map(([key, source]) => [key, compile(source)]),
  ) as Messages<S>;
}
