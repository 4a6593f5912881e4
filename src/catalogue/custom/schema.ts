import * as v from 'valibot';
import { COLOR_NAMES } from '../../protocol/colors';
import { GAME_KEYS } from '../../protocol/games';

/** A game's pages are at `/<key>`, so a key cannot be another page's, a folder's or a theme's. */
const OTHER_NAMES = `account admin anniv api assets board-games changePassword confidentiality hunt
  join killing-zeus learn legalterms legalterms2 licenses login logout monitor outbox portal
  previews resetPassword rules seat signup simulator stopMail studio symetry terraformingMars tuTUlu
  ultra-myth verifyEmail`;
/** Routes ignore case. */
const TAKEN_KEYS = [...GAME_KEYS, ...OTHER_NAMES.split(/\s+/)].map((key) => key.toLowerCase());

export const gamekeySchema = v.pipe(
  v.string(),
  v.regex(
    /^[a-z][a-zA-Z\d-]{0,39}$/,
    'a key has up to 40 of a to z, A to Z, digits and dashes, and starts with a small letter',
  ),
  v.check(
    (key) => !TAKEN_KEYS.includes(key.toLowerCase()),
    'Tablée already has a game or a page of that name',
  ),
);

const SEATS = `it must be a whole number from 1 to ${COLOR_NAMES.length}`;
const seats = v.pipe(
  v.number(SEATS),
  v.integer(SEATS),
  v.minValue(1, SEATS),
  v.maxValue(COLOR_NAMES.length, SEATS),
);
const hex = v.pipe(
  v.string(),
  v.hexColor('write it as #rrggbb'),
  v.length(7, 'write it as #rrggbb'),
);
const text = v.pipe(v.string(), v.nonEmpty('it is empty'));

export const aFunction = v.function('it must be a function');

const optionSchema = v.union(
  [
    v.strictObject({
      default: v.boolean(),
      needs: v.optional(text),
      unrated: v.optional(v.array(v.boolean())),
    }),
    v.pipe(
      v.strictObject({ default: text, choices: v.array(text), unrated: v.optional(v.array(text)) }),
      v.check(
        ({ choices, default: usual }) => choices.includes(usual),
        'its default is not among its choices',
      ),
    ),
  ],
  'write { default: false }, or { default, choices }',
);

export const descriptionSchema = v.strictObject({
  key: gamekeySchema,
  title: text,
  minSeats: seats,
  maxSeats: seats,
  words: v.record(
    v.string(),
    v.record(v.string(), v.string(), 'it must hold messages by key'),
    'write { en: { … } }',
  ),
  minutes: v.optional(v.number('it must be a number')),
  options: v.optional(v.record(v.string(), optionSchema)),
  colors: v.optional(v.array(v.picklist(COLOR_NAMES))),
  theme: v.optional(
    v.strictObject({
      colors: v.strictObject({
        bg: hex,
        surface: hex,
        raised: hex,
        muted: hex,
        accent: hex,
        lip: hex,
      }),
      titles: v.picklist(['serif', 'sans']),
    }),
  ),
  art: v.optional(aFunction),
  credit: v.optional(v.strictObject({ original: v.optional(text), designers: v.array(text) })),
  roundUnit: v.optional(v.picklist(['round', 'turn', 'generation'])),
});
