import type { GameKey } from '../../protocol/games';

export const learnPath = (gamekey: GameKey): string => `/learn/${gamekey}`;
