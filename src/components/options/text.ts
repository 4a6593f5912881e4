import { use } from 'react';
import { GAMES, isKnownGame } from '../../catalogue/games';
import type { OptionSchema } from '../../catalogue/options';
import { defineCatalogue, useTextIn } from '../language/catalogue';
import { GameLanguageContext, type Language } from '../language/contexts';
import type { ScreenText } from '../language/screenText';
import { OPTION_WORDS } from './games';
import { messages as en } from './messages/en';
import { messages as fr } from './messages/fr';

const OPTIONS_TEXT = defineCatalogue({
  fr,
  en,
  others: import.meta.glob(['./messages/*.ts', '!**/{en,fr}.ts']),
});

/** In the table's language by default. */
export function useOptionsText(language?: Language): ScreenText<typeof fr> {
  return useTextIn(OPTIONS_TEXT, language ?? use(GameLanguageContext));
}

export interface WordedOptions {
  schema: OptionSchema;
  t: ScreenText<typeof fr>;
  /** The name of an option, or of one of its choices. */
  nameOf: (option: string, choice?: string) => string;
  /** What a switch does when it is on, or what a choice does. */
  about: (option: string, choice?: string) => string;
}

const pathOf = (option: string, choice?: string): string =>
  choice === undefined ? option : `${option}.${choice}`;

/** A game's options and their words. A game that the catalogue lacks has none. */
export function useWordedOptions(gamekey: string, language?: Language): WordedOptions {
  const spoken = language ?? use(GameLanguageContext);
  const key = isKnownGame(gamekey) ? gamekey : undefined;
  const t = useOptionsText(spoken);
  const { find } = useTextIn((key && OPTION_WORDS[key]) ?? OPTIONS_TEXT, spoken);
  return {
    schema: (key && GAMES[key].options) ?? {},
    t,
    nameOf: (option, choice) => find(`name.${pathOf(option, choice)}`) ?? choice ?? option,
    about: (option, choice) => find(`about.${pathOf(option, choice)}`) ?? '',
  };
}
