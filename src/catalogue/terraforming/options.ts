import type { OptionSchema, OptionsOf } from '../options';

export const OPTIONS = {
  map: { default: 'tharsis', choices: ['tharsis', 'hellas', 'elysium'] },
  corporateEra: { default: true },
  prelude: { default: true },
  venus: { default: true },
  draft: { default: true },
  worldGovernment: { default: false, needs: 'venus' },
  beginner: { default: false, unrated: [true] },
} as const satisfies OptionSchema;

export type Options = OptionsOf<typeof OPTIONS>;
