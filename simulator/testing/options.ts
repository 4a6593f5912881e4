import { at } from '../../src/catalogue/lists';
import { type OptionSchema, valuesOf, withOption } from '../../src/catalogue/options';
import type { TableOptions } from '../../src/protocol/options';
import { createRandom, pick } from '../engine/random';

/** The first option takes each of its values in turn, and the others are drawn. */
export function optionsOfGame(schema: OptionSchema, game: number): TableOptions {
  const random = createRandom(`options ${game}`);
  return Object.entries(schema).reduce<TableOptions>((options, [name, option], index) => {
    const values = valuesOf(option);
    const value = index === 0 ? at(values, game % values.length) : pick(random, values);
    return withOption(schema, options, name, value);
  }, {});
}
