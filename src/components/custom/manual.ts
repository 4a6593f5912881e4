import type { ReactElement } from 'react';
import type { CustomGame } from '../../catalogue/custom/defineGame';
import type { Manual } from '../manual/manual';
import { catalogueOf } from './words';

/** A rules page of one part, with a point for each message whose key starts with `rules.`. */
export function manualOf({ key, title, words }: Omit<CustomGame, 'say'>): Manual {
  const catalogue = catalogueOf(words);
  const keys = Object.keys(words.messages).filter((name) => name.startsWith('rules.'));
  return {
    key,
    catalogue,
    prose: catalogue,
    partOf: {},
    write: (t) => ({
      parts: {
        rules: {
          title,
          points: keys.map((name) => (t.rich as (key: string) => ReactElement)(name)),
        },
      },
      legend: [],
      families: [],
    }),
  };
}
