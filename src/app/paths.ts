import { learnPath } from '../components/lesson/learnPath';
import { GAME_KEYS } from '../protocol/games';
import { gamekeys, isListed } from './games';

export const ACCOUNT_PATH = '/account';
export const LOBBY_PATH = '/board-games';
export const MONITOR_PATH = '/monitor';
/** Where a guest's seat arrives from another device. */
export const SEAT_PATH = '/seat';
export const STATISTICS_PATH = `${LOBBY_PATH}/terraforming-mars/stats`;

/** A game that the app does not know is joined at its key alone. */
export function tablePath(gamekey: string, gameId?: string): string {
  const game = `/${encodeURIComponent(gamekey)}`;
  return isListed(gamekey) && gameId ? `${game}/${encodeURIComponent(gameId)}` : game;
}

export function detailsPath({ gamekey, gameId }: { gamekey: string; gameId: string }): string {
  return `${LOBBY_PATH}/previous-game/${encodeURIComponent(gamekey)}/${encodeURIComponent(gameId)}`;
}

/** `from` when it is a path of this site, so that a link cannot send someone elsewhere. */
export function localPath(from: string | null | undefined): string | undefined {
  const base = 'http://local.invalid';
  if (!from?.startsWith('/')) return undefined;
  try {
    const url = new URL(from, base);
    const isLocal = url.origin === base && !url.pathname.startsWith('//');
    return isLocal ? url.pathname + url.search + url.hash : undefined;
  } catch {
    return undefined;
  }
}

const FULL_SCREEN_PREFIXES = [
  MONITOR_PATH,
  ...GAME_KEYS.flatMap((key) => [`/${key}`, learnPath(key)]),
  // The studio's list has this spelling too.
  '/7Wonders',
  '/anniv',
  '/tu',
  '/symetry',
];

/** Routes ignore case, and so does this. */
function startsWithAny(pathname: string, prefixes: string[]): boolean {
  return prefixes.some((prefix) => pathname.toLowerCase().startsWith(prefix.toLowerCase()));
}

/** Whether a page goes without the top bar and the footer. */
export function isFullScreen(pathname: string): boolean {
  return startsWithAny(pathname, FULL_SCREEN_PREFIXES) || isTablePath(pathname);
}

/** A seat, a television or a replay. */
export function isTablePath(pathname: string): boolean {
  return startsWithAny(
    `${pathname}/`,
    gamekeys.flatMap((key) => [`/${key}/`, `${MONITOR_PATH}/${key}/`]),
  );
}

export function isMonitorPath(pathname: string): boolean {
  return startsWithAny(`${pathname}/`, [`${MONITOR_PATH}/`]);
}

export function isHuntPath(pathname: string): boolean {
  return startsWithAny(pathname, ['/tuTUlu/']);
}

/** Whether a path is behind the board-game guard. */
export function needsRightToPlay(path: string): boolean {
  const section = path.split(/[/?#]/)[1]?.toLowerCase();
  return ['board-games', 'monitor', 'simulator', ...gamekeys].some(
    (guarded) => guarded.toLowerCase() === section,
  );
}
