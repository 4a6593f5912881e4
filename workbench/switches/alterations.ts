type Path = readonly string[];

const LONG_NAMES = [
  'Marie-Charlotte de la Ferronnays',
  'WolfgangAmadeusMozartDeSalzbourg',
  'Maximilien-Alexandre de Beaumont',
  'Gwendoline_la_Grande_de_Bretagne',
  'Barthélemy de Montmorency-Laval2',
  'Anne-Emmanuelle Wojciechowska 84',
  'Christophe-Guillaume Malesherbes',
];

/** Where each game tells the viewer what they can spend. `me` stands for their entry in a list. */
const PURSES = [
  /players\.me\.(money|gold|stock\.money)$/,
  /prompt\.funds\.megaCredit$/,
  /cities\.me\.coins$/,
  /actions(\.me)+\.money$/,
  /civilisations\.me\.figures\.(food|resources)$/,
];

function isData(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null || '$$typeof' in value) return false;
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}

/** Maps the leaves of plain data. What holds no change keeps its identity. */
function mapLeaves<T>(
  root: T,
  change: (leaf: unknown, path: Path) => unknown,
  viewer?: unknown,
): T {
  function visit(value: unknown, path: Path): unknown {
    if (!isData(value)) return change(value, path);
    const entries = Object.entries(value).map(([key, child]) => {
      const isMine = viewer && (key === viewer || (isData(child) && child.userId === viewer));
      return [key, visit(child, [...path, isMine ? 'me' : key])] as const;
    });
    if (entries.every(([key, child]) => Object.is(child, value[key]))) return value;
    return Array.isArray(value) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
  }
  return visit(root, []) as T;
}

/** Gives every player in the props a name of the greatest length, the same wherever they appear. */
export function withLongNames<Props>(props: Props): Props {
  const met: unknown[] = [];
  return mapLeaves(props, (leaf, path) => {
    if (path.at(-1) !== 'username' || typeof leaf !== 'string') return leaf;
    if (!met.includes(leaf)) met.push(leaf);
    return LONG_NAMES[met.indexOf(leaf) % LONG_NAMES.length];
  });
}

/** Empties the viewer's purse. Their offers stay as they were recorded. */
export function withNoMoney<Props extends { userId?: unknown }>(props: Props): Props {
  const isPurse = (path: Path): boolean => PURSES.some((purse) => purse.test(path.join('.')));
  return mapLeaves(
    props,
    (leaf, path) => (typeof leaf === 'number' && isPurse(path) ? 0 : leaf),
    props.userId,
  );
}
