import { type GameKey, isGameKey } from '../../protocol/games';

export const learnPath = (gamekey: GameKey): string => `/learn/${gamekey}`;

/** A game from outside has no guided game. */
export const hasLesson: (gamekey: GameKey) => boolean = isGameKey;
