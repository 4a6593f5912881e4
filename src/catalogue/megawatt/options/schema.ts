import type { OptionSchema, OptionsOf } from '../../options';

export const OPTIONS = {
  length: { default: 'full', choices: ['full', 'beginner'], unrated: ['beginner'] },
  money: { default: 'open', choices: ['open', 'hidden'] },
} as const satisfies OptionSchema;

export type Options = OptionsOf<typeof OPTIONS>;
