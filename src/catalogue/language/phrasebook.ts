import type { Phrase } from '../../protocol/phrase';
import type { Messages, Sources, SourcesOf } from './compiled';
import { type ArgsOf, createText, FRENCH, type KeyOf, type OrNothing, type Text } from './text';

export interface Named {
  userId: string;
  username: string;
}

/** What a term may consult. `M` is the type of its game's messages. */
export interface Context<M = unknown> {
  t: Text<M>;
  players: readonly Named[];
  quote: (phrase: Phrase) => string;
}

/** Each puts the argument of its name into words: a card's id into its name, a basket into a list. */
export type Terms<M> = Record<string, (value: never, context: Context<M>) => string>;

/** A phrase's arguments. One that is named after a term is whatever that term takes. */
type PhraseArgs<Source extends string, T, Args = ArgsOf<Source>> = {
  [Name in keyof Args]: Name extends keyof T
    ? T[Name] extends (value: infer Value, context: never) => string
      ? Value
      : never
    : Args[Name];
};

/** Makes a phrase. The key and the arguments are checked against the message. */
export type Say<P, T> = <Key extends KeyOf<P>>(
  key: Key,
  ...args: OrNothing<PhraseArgs<SourcesOf<P>[Key], T>>
) => Phrase;

export interface Phrasebook {
  /** The sentence, cut so that every second part is emphasised. */
  parts: (phrase: Phrase, players?: readonly Named[]) => string[];
  text: (phrase: Phrase, players?: readonly Named[]) => string;
}

/** The term for an argument that is a user id. */
export function playerName(userId: string, { players }: Pick<Context, 'players'>): string {
  return players.find((player) => player.userId === userId)?.username ?? userId;
}

/** The term for an argument that is a phrase of the same book. */
export function quoted(phrase: Phrase, { quote }: Pick<Context, 'quote'>): string {
  return quote(phrase);
}

interface Emphasis {
  emphasised: string;
}

const emphasise = (chunks: unknown[]): Emphasis => ({ emphasised: chunks.join('') });

/** Words `phrases`, in which `<b>` marks emphasis, in the language of `t`. */
export function createPhrasebook<M>(
  phrases: Messages<Sources>,
  t: Text<M>,
  terms: Terms<M>,
): Phrasebook {
  const { pieces } = createText(phrases, t.language);

  // Offers and hands are worded at every move, so this builds as few objects as it can.
  function parts({ key, args }: Phrase, players: readonly Named[] = []): string[] {
    const context = { t, players, quote: (inner: Phrase) => text(inner, players) };
    const values: Record<string, unknown> = { b: emphasise };
    for (const name in args)
      values[name] = terms[name]?.(args[name] as never, context) ?? args[name];
    const sentence: string[] = [];
    for (const piece of pieces<Emphasis>(key, values as Record<string, string>)) {
      if (typeof piece === 'string') sentence.push(piece);
      else sentence.push(...(sentence.length % 2 ? [] : ['']), piece.emphasised);
    }
    return sentence;
  }

  const text: Phrasebook['text'] = (phrase, players) => parts(phrase, players).join('');
  return { parts, text };
}

/**
 * What a game's rules say, and its French. Stored games hold the keys and the arguments, so neither
 * may be renamed or removed without an `upgrade` in the game's rules.
 */
export function definePhrasebook<M, P, T extends Terms<M>>(
  french: { messages: M & Messages; phrases: P & Messages },
  terms: T,
): { say: Say<P, T>; phrasebook: Phrasebook } {
  return {
    say: (key, ...[args]) => (args ? { key, args } : { key }),
    phrasebook: createPhrasebook(french.phrases, createText<M>(french.messages, FRENCH), terms),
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
