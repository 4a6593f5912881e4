import {
  type ReactElement,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { useLocation } from 'react-router-dom';
import { FRENCH } from '../../catalogue/language/text';
import { loadLanguage } from '../../components/language/catalogue';
import {
  GameLanguageContext,
  type Language,
  LanguageContext,
} from '../../components/language/contexts';
import { isHuntPath, isTablePath } from '../paths';
import { type Choices, chooserAt, saveChoice, savedChoice, spoken, STORAGE_KEYS } from './choices';
import { LanguageChoiceContext } from './useLanguage';

/** Until a language is chosen, the portal follows the browser and the games are French. */
export function LanguageProvider({
  initial,
  children,
}: {
  initial: Choices;
  children: ReactNode;
}): ReactElement {
  const { pathname, search } = useLocation();
  const [choices, setChoices] = useState(initial);
  const [hasFailed, setFailed] = useState(false);
  const wanted = useRef<Language>(undefined);
  const chooser = chooserAt({ pathname, search });
  const choice = choices[chooser] ?? choices.person;
  const portal = choice ?? navigator.languages.map(spoken).find(Boolean) ?? 'en';
  const game = isHuntPath(pathname) ? FRENCH : (choice ?? FRENCH);
  const page = isHuntPath(pathname) || isTablePath(pathname) ? game : portal;

  // The words come first, so that no screen is taken down to wait for them.
  async function changeTo(language: Language): Promise<void> {
    wanted.current = language;
    const isWhole = await loadLanguage(language);
    if (wanted.current !== language) return;
    setFailed(!isWhole);
    setChoices((before) => ({ ...before, [chooser]: language }));
  }

  function choose(language: Language): void {
    saveChoice(chooser, language);
    void changeTo(language);
  }

  // Other tabs follow, and so do the seats of the console.
  const follow = useEffectEvent(({ key }: StorageEvent) => {
    const language = key === STORAGE_KEYS[chooser] && savedChoice(chooser);
    if (language && language !== choices[chooser]) void changeTo(language);
  });
  useEffect(() => {
    const listener = (event: StorageEvent): void => follow(event);
    addEventListener('storage', listener);
    return () => removeEventListener('storage', listener);
  }, []);

  useEffect(() => {
    document.documentElement.lang = page;
  }, [page]);

  return (
    <LanguageChoiceContext
      value={{
        chosen: choices.person,
        failure: hasFailed ? { dismiss: () => setFailed(false) } : undefined,
        choose,
      }}
    >
      <LanguageContext value={portal}>
        <GameLanguageContext value={game}>{children}</GameLanguageContext>
      </LanguageContext>
    </LanguageChoiceContext>
  );
}
