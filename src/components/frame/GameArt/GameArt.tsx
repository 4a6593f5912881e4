import type { ReactElement } from 'react';
import type { Art } from '../../../catalogue/definition';
import { gameIcon } from '../../../catalogue/gameIcon';
import { GAMES, isKnownGame } from '../../../catalogue/games';
import { Scene, type SceneProps } from '../../ui/Scene/Scene';

const UNKNOWN_GAME: Art = { sky: 'violet', subject: gameIcon('rolling-dices') };

export interface GameArtProps extends Pick<SceneProps, 'ratio' | 'sunAt' | 'className'> {
  /** An unknown key gets a pair of dice. */
  gamekey: string;
}

/** A game's box art. */
export function GameArt({ gamekey, ...framing }: GameArtProps): ReactElement {
  return (
    <Scene
      seed={gamekey}
      {...((isKnownGame(gamekey) && GAMES[gamekey].art?.()) || UNKNOWN_GAME)}
      {...framing}
    />
  );
}
