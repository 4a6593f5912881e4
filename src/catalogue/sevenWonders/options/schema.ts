import type { OptionSchema, OptionsOf } from '../../options';

export const OPTIONS = {
  sides: { default: 'chosen', choices: ['chosen', 'A', 'B'] },
  leaders: { default: true },
} as const satisfies OptionSchema;

export type Options = OptionsOf<typeof OPTIONS>;
