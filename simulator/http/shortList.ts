import type { FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { parse } from './errors';

const LONGEST_SEARCH = 254;

const querySchema = v.object({
  limit: v.optional(v.pipe(v.string(), v.regex(/^[1-9]\d{0,8}$/), v.transform(Number))),
  search: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_SEARCH)), ''),
});

/** What a call asks of a long list. Without a `limit`, it wants the whole. */
export function askedOf({ query }: FastifyRequest): v.InferOutput<typeof querySchema> {
  return parse(querySchema, query);
}

/** The first rows, and whether there are others, without counting them. */
export function firstOf<Row>(
  limit: number,
  read: (count: number) => Row[],
): { rows: Row[]; hasMore: boolean } {
  const rows = read(limit + 1);
  return { rows: rows.slice(0, limit), hasMore: rows.length > limit };
}
