import { messages as heliopolisEn } from '../../catalogue/heliopolis/options/messages/en';
import { messages as heliopolisFr } from '../../catalogue/heliopolis/options/messages/fr';
import { messages as megawattEn } from '../../catalogue/megawatt/options/messages/en';
import { messages as megawattFr } from '../../catalogue/megawatt/options/messages/fr';
import { messages as sevenWondersEn } from '../../catalogue/sevenWonders/options/messages/en';
import { messages as sevenWondersFr } from '../../catalogue/sevenWonders/options/messages/fr';
import { messages as terraformingEn } from '../../catalogue/terraforming/options/messages/en';
import { messages as terraformingFr } from '../../catalogue/terraforming/options/messages/fr';
import { messages as throughTheAgesEn } from '../../catalogue/throughTheAges/options/messages/en';
import { messages as throughTheAgesFr } from '../../catalogue/throughTheAges/options/messages/fr';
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
  heliopolis: defineCatalogue<unknown>({
    fr: heliopolisFr,
    en: heliopolisEn,
    others: import.meta.glob([
      '../../catalogue/heliopolis/options/messages/*.ts',
      '!**/{en,fr}.ts',
    ]),
  }),
  megawatt: defineCatalogue<unknown>({
    fr: megawattFr,
    en: megawattEn,
    others: import.meta.glob(['../../catalogue/megawatt/options/messages/*.ts', '!**/{en,fr}.ts']),
  }),
  sevenWonders: defineCatalogue<unknown>({
    fr: sevenWondersFr,
    en: sevenWondersEn,
    others: import.meta.glob([
      '../../catalogue/sevenWonders/options/messages/*.ts',
      '!**/{en,fr}.ts',
    ]),
  }),
  throughTheAges: defineCatalogue<unknown>({
    fr: throughTheAgesFr,
    en: throughTheAgesEn,
    others: import.meta.glob([
      '../../catalogue/throughTheAges/options/messages/*.ts',
      '!**/{en,fr}.ts',
    ]),
  }),
};
