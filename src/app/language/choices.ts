import type { Language } from '../../components/language/contexts';
import { LANGUAGES } from '../../components/language/languages';
import { isMonitorPath } from '../paths';
import { isUnsaved, type Stored, stored } from '../storage';

/** A television has its own language, even in a window of a player's browser. */
export type Chooser = 'person' | 'television';
export type Choices = Partial<Record<Chooser, Language>>;

interface Saved {
  language: string;
  /** No account has been told of it yet. */
  isNew?: boolean;
}

export const STORAGE_KEYS = { person: 'tablee.language', television: 'tablee.tvLanguage' };
const savedFor = (chooser: Chooser): Stored<Saved> => stored('localStorage', STORAGE_KEYS[chooser]);

/** The language that a tag such as "en-GB" asks for, if it has its files. */
export function spoken(tag: unknown): Language | undefined {
  const asked = `${String(tag).trim().toLowerCase().replace('_', '-')}-`;
  return LANGUAGES.find((language) => asked.startsWith(`${language.toLowerCase()}-`));
}

/** The sign-in on the way to a television is the television's too. */
export function chooserAt({ pathname, search }: Pick<URL, 'pathname' | 'search'>): Chooser {
  const destination = new URLSearchParams(search).get('from') ?? '';
  return isMonitorPath(pathname) || isMonitorPath(destination) ? 'television' : 'person';
}

export const savedChoice = (chooser: Chooser): Language | undefined =>
  spoken(savedFor(chooser).read()?.language);

export function saveChoice(chooser: Chooser, language: Language): void {
  savedFor(chooser).write({ language, isNew: true });
}

/** A choice goes to one account, and not to whoever signs in at this browser afterwards. */
export const isChoiceNew = (): boolean => savedFor('person').read()?.isNew === true;

export function markChoiceTold(language: Language): void {
  if (savedChoice('person') === language) savedFor('person').write({ language });
}

/** What was chosen before this page, or by its address. Read it before a route redirects. */
export function initialChoices(): Choices {
  const url = new URL(location.href);
  const chooser = chooserAt(url);
  const asked = spoken(url.searchParams.get('lang'));
  if (asked) saveChoice(chooser, asked);
  // Once it is kept, `?lang=` must go: a reload would let it undo a later choice.
  if (asked && !isUnsaved(STORAGE_KEYS[chooser])) {
    url.searchParams.delete('lang');
    history.replaceState(history.state, '', url);
  }
  return {
    person: savedChoice('person'),
    television: savedChoice('television'),
    ...(asked && { [chooser]: asked }),
  };
}
