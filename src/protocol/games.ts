export const GAME_KEYS = [
  'terraforming',
  'megawatt',
  'sevenWonders',
  'heliopolis',
  'throughTheAges',
] as const;

export type GameKey = (typeof GAME_KEYS)[number];

export function isGameKey(key: string): key is GameKey {
  return (GAME_KEYS as readonly string[]).includes(key);
}
