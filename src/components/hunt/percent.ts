import { FRENCH } from '../../catalogue/language/text';

const FORMAT = new Intl.NumberFormat(FRENCH, { style: 'percent' });

/** "45 %", from 45. Browsers differ on the space before the sign, so it is made a plain one. */
export function formatPercent(percent: number): string {
  return FORMAT.format(percent / 100).normalize('NFKC');
}
