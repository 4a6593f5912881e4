export interface Size {
  width: number;
  height: number;
}

const BOUND = /\((width|height) (<|>=) (\d+)px\)/g;

/**
 * Answers a media query for a box. It reads those that the components ask: bounds joined by `and`,
 * in groups joined by `or`. Undefined when the query is not about size.
 */
export function fits(size: Size | undefined, query: string): boolean | undefined {
  if (!query.match(BOUND)) return undefined;
  if (!size) return false;
  return query
    .split(' or ')
    .some((group) =>
      [...group.matchAll(BOUND)].every(
        ([, side, sign, bound]) => size[side as keyof Size] < Number(bound) === (sign === '<'),
      ),
    );
}
