import type { ComponentType } from 'react';
import { fetchOnce } from '../../../components/fetchOnce';
import { loadLanguage } from '../../../components/language/catalogue';
import { type GamePageProps, isListed, loadGame } from '../../games';
import { savedSignIn } from '../../session/savedSignIn';

type Page = ComponentType<GamePageProps>;

const importPage = async (): Promise<Page> => (await import('./GameRoute')).default;

export const loadTablePage = (): Promise<Page> => fetchOnce(importPage);

/** A page that opens on a table fetches its code while the settings and the sign-in are read. */
export function preloadTable(language: string | undefined): void {
  const key = /^\/([^/]+)\/[^/]+$/.exec(location.pathname)?.[1] ?? '';
  if (!isListed(key) || !savedSignIn.read()) return;
  Promise.all([loadTablePage(), loadGame(key)]).then(
    () => void (language && loadLanguage(language)),
    // The route meets the same failure, and shows it.
    () => undefined,
  );
}
