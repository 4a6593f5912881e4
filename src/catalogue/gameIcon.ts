/**
 * The address of a game-icons.net drawing. The build replaces each call, so `name` must be a
 * literal, and a wrong one fails the build.
 */
export function gameIcon(name: string): string {
  throw new Error(`the icon "${name}" was not named by a string literal`);
}
