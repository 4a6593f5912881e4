import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Phrase } from '../protocol/phrase';

export interface Named {
  userId: string;
  username: string;
}

/** What a term may consult. */
export interface Context {
  players: readonly Named[];
  text: (phrase: Phrase) => string;
}

/** Puts an argument into words: a card's id into its name, a basket into a list. */
type Term = (value: never, context: Context) => string;
type Terms = Record<string, Term>;

interface PlainArgs {
  ICUArgument: string | number;
  ICUNumberArgument: number;
}

/** A message's arguments. One that is named after a term is whatever that term takes. */
type ArgsOf<Message extends string, T extends Terms, Args = GetICUArgs<Message, PlainArgs>> = {
  [Name in keyof Args]: Name extends keyof T ? Parameters<T[Name]>[0] : Args[Name];
};

/** Makes a phrase. The key and the arguments are checked against the message. */
export type Say<M extends Record<string, string>, T extends Terms> = <Key extends keyof M & string>(
  key: Key,
  ...args: keyof ArgsOf<M[Key], T> extends never ? [] : [ArgsOf<M[Key], T>]
) => Phrase;

export interface Phrasebook {
  /** The sentence, cut so that every second part is emphasised. */
  parts: (phrase: Phrase, players?: readonly Named[]) => string[];
  text: (phrase: Phrase, players?: readonly Named[]) => string;
}

/** The term for an argument that is a user id. */
export function playerName(userId: string, { players }: Context): string {
  return players.find((player) => player.userId === userId)?.username ?? userId;
}

/** The term for an argument that is a phrase of the same book. */
export function quoted(phrase: Phrase, { text }: Context): string {
  return text(phrase);
}

interface Emphasis {
  emphasised: string;
}

const emphasise = (chunks: string[]): Emphasis => ({ emphasised: chunks.join('') });

/**
 * `messages` are ICU messages in which `<b>` marks emphasis. Stored games hold their keys and
 * arguments, so neither may be renamed or removed without an `upgrade` in the game's rules.
 */
export function definePhrasebook<const M extends Record<string, string>, T extends Terms>(
  messages: M,
  terms: T,
): { say: Say<M, T>; phrasebook: Phrasebook } {
  const formats = new Map(
    Object.entries(messages).map(([key, message]) => [key, new IntlMessageFormat(message, 'fr')]),
  );

  // Offers and hands are worded at every move, so this builds as few objects as it can.
  function parts({ key, args }: Phrase, players: readonly Named[] = []): string[] {
    const format = formats.get(key);
    if (!format) throw new Error(`the phrasebook has no "${key}"`);
    const context = { players, text: (inner: Phrase) => text(inner, players) };
    const values: Record<string, unknown> = { b: emphasise };
    for (const name in args)
      values[name] = terms[name]?.(args[name] as never, context) ?? args[name];
    const pieces = format.formatToParts<Emphasis>(values as Record<string, string>);
    const sentence: string[] = [];
    for (const { value } of pieces) {
      if (typeof value === 'string') sentence.push(value);
      else sentence.push(...(sentence.length % 2 ? [] : ['']), value.emphasised);
    }
    return sentence;
  }

  const text: Phrasebook['text'] = (phrase, players) => parts(phrase, players).join('');
  return {
    say: (key, ...[args]) => (args ? { key, args } : { key }),
    phrasebook: { parts, text },
  };
}

/** French texts for the wire, each under its field's name, with the phrases that they come from. */
export function worded<Field extends string>(
  { text }: Phrasebook,
  phrases: Record<Field, Phrase>,
  players?: readonly Named[],
): Record<Field, string> & { phrases: Record<Field, Phrase> } {
  const texts = {} as Record<Field, string>;
  for (const field in phrases) texts[field] = text(phrases[field], players);
  return Object.assign(texts, { phrases });
}
