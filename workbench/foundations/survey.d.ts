/** Made from the sources by `.storybook/survey.ts`. */
declare module 'virtual:survey' {
  export const ICONS: { name: string; users: string[]; src: string }[];
  /** How many times each length, in pixels, is written. */
  export const GAPS: Record<string, number>;
  export const TYPE_SIZES: Record<string, number>;
}
