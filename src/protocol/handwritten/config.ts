import type * as v from 'valibot';
import { appConfigSchema } from '../config';
import { STUDIO_FILES } from '../studio';
import { checkFields, textsAt } from './fields';
import { describeMistake, type Mistake, warningIn } from './mistake';
import { readHandwritten } from './read';
import { BACKSLASH, positionOf } from './syntax';

const BASES = ['apiBase', 'socketUrl', 'huntBase', 'assetsBase'];
const OTHER_ADDRESSES = [
  'socketPath',
  ...STUDIO_FILES,
  ...['appStore', 'googlePlay', 'macLauncher', 'windowsLauncher'].map((link) => `links.${link}`),
  ...['killingZeus', 'ultraMyth'].map((gallery) => `galleries.${gallery}.*.src`),
];

export function configMistakes(schema: v.GenericSchema, value: unknown): Mistake[] {
  const { known, mistakes } = checkFields(schema, value);
  const at = (patterns: string[]): [string, string][] =>
    patterns.flatMap((pattern) => textsAt(known, pattern));
  return [
    ...mistakes,
    ...at(BASES)
      .filter(([, address]) => !/^((http|ws)s?:\/\/|\/)/i.test(address))
      .map(([field]) => warningIn(field, 'must start with https://, http:// or /')),
    ...at([...BASES, ...OTHER_ADDRESSES])
      .filter(([, address]) => /\p{Cc}/u.test(address))
      .map(([field]) => warningIn(field, `has ${BACKSLASH}`)),
  ];
}

/** `/config.json` as a static host serves it, where null stands for the default. */
export function readServedConfig(text: string): { value?: object; causes: string[] } {
  const { value, mistakes } = readHandwritten(text, (written) =>
    configMistakes(
      appConfigSchema,
      Object.fromEntries(Object.entries(written).filter(([, given]) => given !== null)),
    ),
  );
  const garbled = text.indexOf('\ufffd');
  if (value && garbled >= 0)
    mistakes.push({ text: 'it is not UTF-8 text', ...positionOf(text, garbled) });
  return { value, causes: mistakes.map(describeMistake) };
}
