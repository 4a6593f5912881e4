import * as v from 'valibot';

/** Added: what a text says, as a key of its game's phrasebook. A player is an id among the `args`. */
export const phraseSchema = v.object({
  key: v.string(),
  args: v.optional(v.record(v.string(), v.unknown())),
});
export type Phrase = v.InferOutput<typeof phraseSchema>;

/** Added: the phrase behind each French text of an object, by the name of the text's field. */
export const phrasesSchema = v.optional(v.record(v.string(), phraseSchema));
