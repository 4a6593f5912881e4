import * as v from 'valibot';

export const colorSchema = v.object({
  r: v.number(),
  g: v.number(),
  b: v.number(),
  a: v.optional(v.number()),
});
export type Color = v.InferOutput<typeof colorSchema>;

export const COLOR_NAMES = [
  'red',
  'green',
  'blue',
  'yellow',
  'magenta',
  'cyan',
  'orange',
  'white',
] as const;
export type ColorName = (typeof COLOR_NAMES)[number];

export const COLORS: Record<ColorName, Color> = {
  red: { r: 255, g: 0, b: 0, a: 1 },
  green: { r: 0, g: 255, b: 0, a: 1 },
  blue: { r: 0, g: 0, b: 255, a: 1 },
  yellow: { r: 255, g: 255, b: 0, a: 1 },
  magenta: { r: 255, g: 0, b: 255, a: 1 },
  cyan: { r: 0, g: 255, b: 255, a: 1 },
  orange: { r: 255, g: 165, b: 0, a: 1 },
  white: { r: 255, g: 255, b: 255, a: 1 },
};

/** The nearest player colour. Channels may run to 1 or to 255: servers differ. */
export function colorName({ r, g, b }: Color): ColorName {
  const scale = Math.max(r, g, b) <= 1 ? 255 : 1;
  const distance = (name: ColorName): number =>
    Math.hypot(COLORS[name].r - r * scale, COLORS[name].g - g * scale, COLORS[name].b - b * scale);
  return COLOR_NAMES.reduce((best, name) => (distance(name) < distance(best) ? name : best));
}
