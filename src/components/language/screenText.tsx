import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import type { Messages, SourcesOf } from '../../catalogue/language/compiled';
import {
  createPhrasebook,
  type Named,
  type Phrasebook,
  type Terms,
} from '../../catalogue/language/phrasebook';
import {
  type ArgsOf,
  createText,
  type KeyOf,
  type OrNothing,
  type Text,
} from '../../catalogue/language/text';
import type { Phrase } from '../../protocol/phrase';

/** What a file of messages exports. */
export interface MessageFile {
  messages: Messages;
  /** What a game's rules say. A French screen does without: it shows the text that was sent. */
  phrases?: Messages;
}

const KNOWN_TAGS = {
  b: (content: ReactNode) => <b>{content}</b>,
  bdi: (content: ReactNode) => <bdi>{content}</bdi>,
  sup: (content: ReactNode) => <sup>{content}</sup>,
};

type TagsIn<Source> = Source extends `${string}</${infer Tag}>${infer Rest}`
  ? Tag | TagsIn<Rest>
  : never;
type Tags<Source> = Record<
  Exclude<TagsIn<Source>, keyof typeof KNOWN_TAGS>,
  (content: ReactNode) => ReactNode
>;

/** Words a phrase that a server sent. Each gives undefined where the text that was sent must do. */
export type Reader = {
  [Form in keyof Phrasebook]: (
    phrase: Phrase | undefined,
    players?: readonly Named[],
  ) => ReturnType<Phrasebook[Form]> | undefined;
};

export interface ScreenText<M> extends Text<M> {
  /** A message with tags. A tag other than `b`, `bdi` and `sup` is a function among the arguments. */
  rich: <Key extends KeyOf<M>>(
    key: Key,
    ...args: OrNothing<ArgsOf<SourcesOf<M>[Key]> & Tags<SourcesOf<M>[Key]>>
  ) => ReactElement;
  read: Reader;
}

const together = (pieces: ReactNode[]): ReactElement => createElement(Fragment, null, ...pieces);

function readerOf(phrasebook: Phrasebook | undefined): Reader {
  const leniently =
    <Wording,>(word?: (phrase: Phrase, players?: readonly Named[]) => Wording) =>
    (phrase: Phrase | undefined, players?: readonly Named[]): Wording | undefined => {
      try {
        return phrase && word?.(phrase, players);
      } catch {
        // A newer server may name a key or a card that this catalogue lacks.
        return undefined;
      }
    };
  return { text: leniently(phrasebook?.text), parts: leniently(phrasebook?.parts) };
}

export function createScreenText<M>(
  { messages, phrases }: MessageFile,
  language: string,
  terms: Terms<M>,
): ScreenText<M> {
  const t = createText<M>(messages, language);
  function rich(key: string, args?: object): ReactElement {
    const values = Object.entries({ ...KNOWN_TAGS, ...args }).map(([name, value]) => [
      name,
      typeof value === 'function' ? (pieces: ReactNode[]) => value(together(pieces)) : value,
    ]);
    return together(t.pieces<ReactNode>(key, Object.fromEntries(values)));
  }
  const read = readerOf(phrases && createPhrasebook(phrases, t, terms));
  return Object.assign(t, { rich, read }) as ScreenText<M>;
}
