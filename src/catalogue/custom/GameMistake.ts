import type * as v from 'valibot';
import { checkFields, isRecord } from '../../protocol/handwritten/fields';

/** Something wrong in a game that someone wrote. Its message names the game and the cause. */
export class GameMistake extends Error {
  override name = 'GameMistake';
  /** The message, without the game's name. */
  readonly causes: string;

  constructor(gamekey: unknown, causes: string | string[], options?: ErrorOptions) {
    const game = typeof gamekey === 'string' ? `the game "${gamekey}"` : 'a game';
    const listed = [causes].flat().join('; ');
    super(`In ${game}: ${listed}.`, options);
    this.causes = listed;
  }
}

/** Throws for every field of `given` that is unknown, missing or of the wrong kind. */
export function assertFields(gamekey: unknown, schema: v.GenericSchema, given: unknown): void {
  if (!isRecord(given)) throw new GameMistake(gamekey, 'its description must be an object');
  const causes = checkFields(schema, given).mistakes.map(({ text }) => text);
  if (causes.length > 0) throw new GameMistake(gamekey, causes);
}
