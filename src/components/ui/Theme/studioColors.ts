import type { Studio } from '../../../protocol/studio';
import { blend, channelsOf } from './tokens';

type Colors = Record<string, string>;

const [BLACK, WHITE] = ['#000000', '#ffffff'];

const sixDigits = (hex: string): string =>
  hex.length === 4 ? hex.replace(/\w/g, (digit) => digit + digit) : hex;

/** Whether black reads better on it than white, by WCAG's luminance. */
export function isLight(color: string): boolean {
  const [red = 0, green = 0, blue = 0] = channelsOf(color).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18;
}

const mix = (color: string, other: string, share: number): string =>
  `#${blend(color, other, share)
    .map((channel) => channel.toString(16).padStart(2, '0'))
    .join('')}`;

function onBackground(bg: string): Colors {
  if (!isLight(bg))
    return {
      surface: mix(bg, WHITE, 0.93),
      raised: mix(bg, WHITE, 0.83),
      muted: mix(bg, WHITE, 0.25),
    };
  return {
    surface: mix(bg, WHITE, 0.3),
    raised: mix(bg, BLACK, 0.88),
    well: mix(bg, BLACK, 0.93),
    muted: mix(bg, BLACK, 0.3),
    text: mix(bg, BLACK, 0.1),
    go: '#17692f',
    danger: '#b3261e',
  };
}

/** The tokens for a studio's colours, with those that it left out made to go with the rest. */
export function studioColors(given: NonNullable<Studio['colors']>): Colors {
  const own: Colors = Object.fromEntries(
    Object.entries(given).map(([name, hex]) => [
      name === 'onAccent' ? 'on-accent' : name,
      sixDigits(hex),
    ]),
  );
  const { bg, accent } = own;
  return {
    ...(bg && onBackground(bg)),
    ...(accent && { lip: mix(accent, BLACK, 0.62), 'on-accent': isLight(accent) ? BLACK : WHITE }),
    ...own,
  };
}
