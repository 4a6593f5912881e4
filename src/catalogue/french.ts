/** "1 carte", "3 cartes". French keeps the singular for zero. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${Math.abs(count) < 2 ? one : many}`;
}

/** "a, b et c". */
export function enumerate(items: readonly string[], conjunction = 'et'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** The ages and steps of every game run from 1 to 3. */
export function roman(age: number): string {
  return 'I'.repeat(age);
}
