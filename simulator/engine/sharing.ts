/** Gives `part(source)`, perhaps the very value that it gave another viewer of the same source. */
export type Share = <Source, Part>(part: (source: Source) => Part, source: Source) => Part;

export const unshared: Share = (part, source) => part(source);

/** Works each part out once for all the viewers of a table. No source may change in place. */
export function sharing(): Share {
  const latest = new Map<unknown, { source: unknown; value: unknown }>();
  return <Source, Part>(part: (source: Source) => Part, source: Source): Part => {
    const known = latest.get(part);
    if (known && known.source === source) return known.value as Part;
    const value = part(source);
    latest.set(part, { source, value });
    return value;
  };
}
