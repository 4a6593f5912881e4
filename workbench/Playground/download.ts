import stringify from 'json-stringify-pretty-compact';
import type { Moment } from '../../src/protocol/recording';

/** Saves a moment as `tablee cut` writes one, under a name such as `buy-house-42.json`. */
export function download(moment: Moment): void {
  const text = `${stringify(moment, { maxLength: 160 })}\n`;
  const link = document.createElement('a');
  link.href = `data:application/json,${encodeURIComponent(text)}`;
  link.download = `${moment.state.state.toLowerCase().replaceAll('_', '-')}-${moment.source.step}.json`;
  document.body.append(link);
  link.click();
  link.remove();
}
