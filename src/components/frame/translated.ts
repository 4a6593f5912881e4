import { useMemo } from 'react';
import { readName } from '../../catalogue/common/names';
import type { Named } from '../../catalogue/language/phrasebook';
import { FRENCH } from '../../catalogue/language/text';
import type { Refusal } from '../../protocol/outcome';
import type { Phrase } from '../../protocol/phrase';
import { type GameState, playersOf } from '../../protocol/state';
import { useGameText } from '../language/catalogue';
import type { Reader } from '../language/screenText';
import { COMMON_TEXT } from '../ui/text';
import type { Game } from './game';
import { namedIn } from './players';
import { TABLE_TEXT, useText } from './text';

type Worded = Pick<Game, 'catalogue'>;

/** Reads the phrases of a game, and those of the table around it. */
function useReader({ catalogue }: Worded): Reader {
  const table = useText().read;
  const game = useGameText<unknown>(catalogue ?? TABLE_TEXT).read;
  return useMemo(
    () => ({
      text: (phrase, players) => game.text(phrase, players) ?? table.text(phrase),
      parts: (phrase, players) => game.parts(phrase, players) ?? table.parts(phrase),
    }),
    [game, table],
  );
}

function translate<S extends GameState>(
  state: S,
  read: Reader,
  rename: (username: string) => string,
): S {
  const renamed = <P extends { username: string }>(player: P): P => ({
    ...player,
    username: rename(player.username),
  });
  const players: Named[] = namedIn(state).map(renamed);
  const relabelled = <Line extends { label: string; phrase?: Phrase }>(line: Line): Line => ({
    ...line,
    label: read.text(line.phrase, players) ?? line.label,
  });
  return {
    ...state,
    networkPlayers: state.networkPlayers && playersOf(state).map(renamed),
    log: state.log?.map((entry) => ({
      ...entry,
      parts: read.parts(entry.phrase, players) ?? entry.parts,
    })),
    results: state.results?.map((result) => ({
      ...renamed(result),
      breakdown: result.breakdown?.map(relabelled),
    })),
  };
}

/**
 * A state whose journal, results and bots' names are in the reader's language. Its offers stay as
 * they came, and so does any text that has no phrase.
 */
export function useTranslatedState<S extends GameState | undefined>(game: Worded, state: S): S {
  const read = useReader(game);
  const common = useGameText(COMMON_TEXT);
  return useMemo(() => {
    if (!state || common.language === FRENCH) return state;
    try {
      return translate(state, read, (username) => readName(common, username));
    } catch {
      // A state that breaks the protocol goes on to the screen that shows it raw.
      return state;
    }
  }, [state, read, common]);
}

/** What a refusal says, in the reader's language. */
export function useRefusalText(game: Worded, refusal: Refusal | undefined): string | undefined {
  const t = useText();
  const { phrase, message } = refusal ?? {};
  // The browser's own are among the frame's messages.
  return useReader(game).text(phrase) ?? (phrase && t.find(phrase.key)) ?? message;
}
