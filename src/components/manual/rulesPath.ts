import type { GameKey } from '../../protocol/games';

export const rulesPath = (gamekey: GameKey): string => `/rules/${gamekey}`;
