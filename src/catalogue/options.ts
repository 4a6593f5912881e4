import type { TableOptions } from '../protocol/options';
import { type Refusal, refuse } from '../protocol/outcome';

/** An option that is on or off. */
export interface Switch {
  default: boolean;
  /** The switch without which this one cannot be on. */
  needs?: string;
  /** The value with which a table is not rated. */
  unrated?: readonly boolean[];
}

/** An option with named values. */
export interface Selector {
  default: string;
  choices: readonly string[];
  /** The values with which a table is not rated. */
  unrated?: readonly string[];
}

/** A game's options, in the order of the form. The defaults are the game as it is without options. */
export type OptionSchema = Record<string, Switch | Selector>;

export type OptionsOf<Schema extends OptionSchema> = {
  -readonly [Name in keyof Schema]: Schema[Name] extends Selector
    ? Schema[Name]['choices'][number]
    : boolean;
};

export function valuesOf(option: Switch | Selector): readonly (string | boolean)[] {
  return 'choices' in option ? option.choices : [true, false];
}

/** Every option of the schema: as it is given, or else its default. */
export function withDefaults<Schema extends OptionSchema>(
  schema: Schema,
  given: TableOptions = {},
): OptionsOf<Schema> {
  return Object.fromEntries(
    Object.entries(schema).map(([name, option]) => [name, given[name] ?? option.default]),
  ) as OptionsOf<Schema>;
}

/** The switch that this option needs, if it is off. */
export function missingFor(
  schema: OptionSchema,
  options: TableOptions,
  name: string,
): string | undefined {
  const option = schema[name];
  const needs = option && 'needs' in option ? option.needs : undefined;
  return needs !== undefined && !options[needs] ? needs : undefined;
}

/** The options with one changed, and without the switches that can then no longer be on. */
export function withOption(
  schema: OptionSchema,
  options: TableOptions,
  name: string,
  value: string | boolean,
): TableOptions {
  const changed = withDefaults(schema, { ...options, [name]: value });
  const stranded = Object.keys(schema).filter((other) => missingFor(schema, changed, other));
  return { ...changed, ...Object.fromEntries(stranded.map((other) => [other, false])) };
}

export function areRated(schema: OptionSchema, options: TableOptions = {}): boolean {
  return Object.entries(schema).every(
    ([name, { unrated }]) => !unrated?.some((value) => value === options[name]),
  );
}

function mistakeIn(schema: OptionSchema, given: TableOptions): string | undefined {
  for (const [name, value] of Object.entries(given)) {
    const option = Object.hasOwn(schema, name) ? schema[name] : undefined;
    if (!option)
      return `There is no option "${name}". The game has: ${Object.keys(schema).join(', ') || 'none'}.`;
    if (!valuesOf(option).includes(value))
      return `The option "${name}" is one of: ${valuesOf(option).join(', ')}.`;
    const missing = value && missingFor(schema, withDefaults(schema, given), name);
    if (missing) return `The option "${name}" needs "${missing}".`;
  }
  return undefined;
}

/** Why a table cannot have these options, if it cannot. */
export function refuseOptions(schema: OptionSchema, given: TableOptions): Refusal | undefined {
  const mistake = mistakeIn(schema, given);
  return mistake === undefined ? undefined : refuse('InvalidOptions', mistake);
}
