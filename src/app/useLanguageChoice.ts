import { useEffect, useState } from 'react';
import type { Language } from '../components/portal/text/language';
import { stored } from './storage';

const saved = stored<{ language: Language }>('localStorage', 'tablee.language');

/** The language that was chosen, else the browser's first that the portal speaks. */
function initialLanguage(): Language {
  const spoken = [saved.read()?.language ?? '', ...navigator.languages].find((tag) =>
    /^(en|fr)\b/i.test(tag),
  );
  return spoken?.toLowerCase().startsWith('fr') ? 'fr' : 'en';
}

export function useLanguageChoice(): [Language, (language: Language) => void] {
  const [language, setLanguage] = useState(initialLanguage);
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return [
    language,
    (chosen) => {
      saved.write({ language: chosen });
      setLanguage(chosen);
    },
  ];
}
