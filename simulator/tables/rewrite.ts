import type { Viewer } from '../../src/protocol/recording';

const NAME_FIELD = /^(username|victimName)/;

/** Exchanges two players' ids and names throughout a JSON value. Doing it twice undoes it. */
export function swapPlayers<T>(value: T, a: Viewer, b: Viewer): T {
  const swap = (text: string, field: keyof Viewer): string =>
    text === a[field] ? b[field] : text === b[field] ? a[field] : text;
  const visit = (node: unknown, key: string): unknown => {
    if (typeof node === 'string') return swap(node, NAME_FIELD.test(key) ? 'username' : 'userId');
    if (typeof node === 'number' && /(userId|victimId|idPlayer)$/i.test(key)) {
      return String(node) === a.userId ? b.userId : node;
    }
    if (Array.isArray(node)) return node.map((item) => visit(item, key));
    if (typeof node !== 'object' || node === null) return node;
    return Object.fromEntries(
      Object.entries(node).map(([name, child]) => [swap(name, 'userId'), visit(child, name)]),
    );
  };
  return visit(value, '') as T;
}
