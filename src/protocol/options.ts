import * as v from 'valibot';

/** Added: a table's options, by the names that its game declares. */
export const tableOptionsSchema = v.record(v.string(), v.union([v.boolean(), v.string()]));
export type TableOptions = v.InferOutput<typeof tableOptionsSchema>;
