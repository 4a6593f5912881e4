import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import type { Moment } from '../../src/protocol/recording.ts';

const FOLDER = 'fixtures/moments';

/** "turn-no-money.json" is `turnNoMoney`. */
const nameOf = (file: string): string =>
  basename(file, '.json').replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase());

function propsIn(file: string): object {
  const { state, viewer } = JSON.parse(readFileSync(file, 'utf8')) as Moment;
  return { state, userId: viewer.userId, actions: state.actions?.[viewer.userId] ?? [] };
}

const typesFor = (gamekey: string): string => `import type { ${gamekey} } from './game.js';

/** A panel's props, but for its callback. A tab, a board and a screen take the first two. */
type Moment = Pick<
  import('react').ComponentProps<(typeof ${gamekey}.panels)[keyof typeof ${gamekey}.panels]>,
  'state' | 'userId' | 'actions'
>;

export {};
`;

/** Writes `tablee/<gamekey>/moments`: a typed constant for each moment, which a bundler can drop. */
export function moments(): Plugin {
  return {
    name: 'moments',
    generateBundle() {
      for (const gamekey of readdirSync(FOLDER)) {
        const files = readdirSync(join(FOLDER, gamekey)).map((file) => join(FOLDER, gamekey, file));
        const values = files.map(
          (file) => `export const ${nameOf(file)} = ${JSON.stringify(propsIn(file))};\n`,
        );
        const types = files.map((file) => `export declare const ${nameOf(file)}: Moment;\n`);
        const write = (extension: string, lines: string[]): void => {
          const fileName = `components/${gamekey}/moments${extension}`;
          this.emitFile({ type: 'asset', fileName, source: lines.join('') });
        };
        write('.js', values);
        write('.d.ts', [typesFor(gamekey), ...types]);
      }
    },
  };
}
