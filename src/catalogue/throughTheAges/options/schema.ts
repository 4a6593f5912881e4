import type { OptionSchema, OptionsOf } from '../../options';

export const OPTIONS = {
  length: { default: 'full', choices: ['full', 'short'], unrated: ['short'] },
  peaceful: { default: false, unrated: [true] },
} as const satisfies OptionSchema;

export type Options = OptionsOf<typeof OPTIONS>;
