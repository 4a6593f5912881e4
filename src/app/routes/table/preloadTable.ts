import type { ComponentType } from 'react';
import { fetchOnce } from '../../../components/fetchOnce';
import { loadLanguage } from '../../../components/language/catalogue';
import { type GamePageProps, isListed, loadGame } from '../../games';
import { savedSignIn } from '../../session/savedSignIn';
import type * as Route from './GameRoute';

type Page = ComponentType<GamePageProps>;

const importRoute = (): Promise<typeof Route> => import('./GameRoute');
const importPage = async (): Promise<Page> => (await importRoute()).default;

export const loadTablePage = (): Promise<Page> => fetchOnce(importPage);

/**
 * A page that opens on a table fetches its code while the settings are read, and opens its
 * connection while the sign-in is checked.
 */
export function preloadTable(language: string | undefined, settings: Promise<unknown>): void {
  const [, key = '', gameId = ''] = /^\/([^/]+)\/([^/]+)$/.exec(location.pathname) ?? [];
  if (!isListed(key) || !savedSignIn.read()) return;
  // The route meets the same failure, and shows it.
  const ignore = (): void => undefined;
  Promise.all([loadTablePage(), loadGame(key)]).then(
    () => void (language && loadLanguage(language)),
    ignore,
  );
  if (/[?&](watch|seat)\b/.test(location.search)) return;
  Promise.all([importRoute(), settings]).then(([route]) => route.approachTable(gameId), ignore);
}
