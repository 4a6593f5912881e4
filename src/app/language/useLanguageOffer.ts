import { useEffect, useState } from 'react';
import { FRENCH } from '../../catalogue/language/text';
import type { LanguageOfferProps } from '../../components/frame/LanguageOffer/LanguageOffer';
import { stored } from '../storage';
import { spoken } from './choices';
import { useLanguage } from './useLanguage';

const made = stored<object>('localStorage', 'tablee.languageOffer');

/** Offers another language to a browser that is not French, until one is chosen: at one table, and never again. */
export function useLanguageOffer(isAtTable: boolean): LanguageOfferProps | undefined {
  const { chosen, choose } = useLanguage();
  const languages = navigator.languages.map(spoken);
  const offered = languages.find((each) => each && each !== FRENCH) ?? 'en';
  const [isOpen, setOpen] = useState(() => !made.read());
  const isShown = isAtTable && isOpen && !chosen && languages[0] !== FRENCH;
  useEffect(() => {
    if (isShown) made.write({});
  }, [isShown]);
  if (!isShown) return undefined;
  return { language: offered, onAccept: () => choose(offered), onDecline: () => setOpen(false) };
}
