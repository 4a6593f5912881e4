import type { OptionSchema, OptionsOf } from '../../options';

export const OPTIONS = {
  length: { default: 'normal', choices: ['short', 'normal', 'long'], unrated: ['short', 'long'] },
  theft: { default: true, unrated: [false] },
} as const satisfies OptionSchema;

export type Options = OptionsOf<typeof OPTIONS>;
