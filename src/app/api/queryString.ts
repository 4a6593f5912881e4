/** `?a=1&b=2`, without the keys that have no value; empty when none has. */
export function queryString(
  values: Record<string, string | number | boolean | null | undefined>,
): string {
  const pairs = Object.entries(values).flatMap(([key, value]) =>
    value === undefined || value === null
      ? []
      : `${encodeURIComponent(key)}=${encodeURIComponent(value)}`,
  );
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}
