import { type ReactElement, use } from 'react';
import type { GameKey } from '../../protocol/games';
import { GameLanguageContext } from '../language/contexts';
import { loadManual } from './manuals';
import { Rules } from './Rules/Rules';
import { MANUAL_TEXT } from './text';

/** Suspends until a game's rules are here. */
export default function FetchedRules(props: {
  gamekey: GameKey;
  phase?: string;
}): ReactElement | undefined {
  // Asked for now, the page's words travel beside the game's.
  void MANUAL_TEXT.in(use(GameLanguageContext));
  const manual = use(loadManual(props.gamekey));
  return manual && <Rules manual={manual} phase={props.phase} />;
}
