import type { ReactElement } from 'react';
import { type GameKey, isGameKey } from '../../../protocol/games';
import { gameIcon } from '../../ui/gameIcon';
import { Scene, type SceneProps } from '../../ui/Scene/Scene';

type Art = Omit<SceneProps, 'seed'>;

const ART: Record<GameKey, Art> = {
  terraforming: {
    sky: 'ember',
    terrain: 'mesas',
    subject: gameIcon('habitat-dome'),
    right: gameIcon('modern-city'),
  },
  megawatt: {
    sky: 'teal',
    terrain: 'city',
    subject: gameIcon('factory'),
    left: gameIcon('wind-turbine'),
  },
  sevenWonders: { sky: 'rose', subject: gameIcon('greek-temple') },
  heliopolis: {
    sky: 'sand',
    terrain: 'dunes',
    subject: gameIcon('egyptian-sphinx'),
    left: gameIcon('palm-tree'),
  },
  throughTheAges: { sky: 'olive', subject: gameIcon('mounted-knight') },
};

const UNKNOWN_GAME: Art = { sky: 'violet', subject: gameIcon('rolling-dices') };

export interface GameArtProps extends Pick<SceneProps, 'ratio' | 'sunAt' | 'className'> {
  /** An unknown key gets a pair of dice. */
  gamekey: string;
}

/** A game's box art. */
export function GameArt({ gamekey, ...framing }: GameArtProps): ReactElement {
  return (
    <Scene seed={gamekey} {...(isGameKey(gamekey) ? ART[gamekey] : UNKNOWN_GAME)} {...framing} />
  );
}
