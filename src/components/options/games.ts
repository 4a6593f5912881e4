import { messages as terraformingEn } from '../../catalogue/terraforming/options/messages/en';
import { messages as terraformingFr } from '../../catalogue/terraforming/options/messages/fr';
import type { GameKey } from '../../protocol/games';
import { type Catalogue, defineCatalogue } from '../language/catalogue';

/** The words of each game's options: a `name.` and an `about.` for each switch and each choice. */
export const OPTION_WORDS: Partial<Record<GameKey, Catalogue<unknown>>> = {
  terraforming: defineCatalogue<unknown>({
    fr: terraformingFr,
    en: terraformingEn,
    others: import.meta.glob([
      '../../catalogue/terraforming/options/messages/*.ts',
      '!**/{en,fr}.ts',
    ]),
  }),
};
