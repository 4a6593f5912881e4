import { Option } from 'commander';
import { type OptionSchema, refuseOptions } from '../../src/catalogue/options';
import type { TableOptions } from '../../src/protocol/options';
import { UserError } from '../UserError';

const SWITCHES = new Map([
  ['true', true],
  ['false', false],
]);

export function optionFlag(): Option {
  return new Option('--option <name=value>', 'a table option; may be repeated').argParser(
    (flag, earlier: string[] = []) => [...earlier, flag],
  );
}

/** A table's options, from each `--option name=value`. */
export function optionsFrom(schema: OptionSchema, flags: readonly string[]): TableOptions {
  const options = Object.fromEntries(
    flags.map((flag) => {
      const [, name, value] = /^([^=]+)=(.+)$/.exec(flag) ?? [];
      if (!name || !value) throw new UserError(`--option takes name=value, not "${flag}"`);
      return [name, SWITCHES.get(value) ?? value];
    }),
  );
  const refusal = refuseOptions(schema, options);
  if (refusal) throw new UserError(refusal.message);
  return options;
}
