export const REGIONS = [
  'northEast',
  'northWest',
  'centre',
  'east',
  'southEast',
  'southWest',
] as const;
export type Region = (typeof REGIONS)[number];

export interface City {
  key: string;
  name: string;
  region: Region;
  /** Its place on a 600 × 600 map, nudged from the true one so that neighbours stay apart. */
  x: number;
  y: number;
}

export interface Link {
  from: string;
  to: string;
  cost: number;
}

const CITY_ROWS: [key: string, name: string, region: Region, x: number, y: number][] = [
  ['amiens', 'Amiens', 'northEast', 330, 101],
  ['calais', 'Calais', 'northEast', 310, 38],
  ['lille', 'Lille', 'northEast', 374, 60],
  ['metz', 'Metz', 'northEast', 497, 139],
  ['nancy', 'Nancy', 'northEast', 493, 186],
  ['reims', 'Reims', 'northEast', 414, 132],
  ['strasbourg', 'Strasbourg', 'northEast', 563, 180],
  ['angers', 'Angers', 'northWest', 209, 258],
  ['brest', 'Brest', 'northWest', 37, 192],
  ['caen', 'Caen', 'northWest', 202, 154],
  ['le-havre', 'Le Havre', 'northWest', 235, 113],
  ['le-mans', 'Le Mans', 'northWest', 242, 211],
  ['rennes', 'Rennes', 'northWest', 156, 214],
  ['rouen', 'Rouen', 'northWest', 282, 135],
  ['saint-brieuc', 'Saint-Brieuc', 'northWest', 103, 186],
  ['clermont-ferrand', 'Clermont-Ferrand', 'centre', 361, 353],
  ['limoges', 'Limoges', 'centre', 284, 356],
  ['orleans', 'Orléans', 'centre', 317, 236],
  ['paris-1', 'Paris 1', 'centre', 339, 148],
  ['paris-2', 'Paris 2', 'centre', 372, 186],
  ['paris-3', 'Paris 3', 'centre', 312, 186],
  ['tours', 'Tours', 'centre', 266, 271],
  ['besancon', 'Besançon', 'east', 497, 280],
  ['chamonix', 'Chamonix', 'east', 524, 346],
  ['dijon', 'Dijon', 'east', 442, 258],
  ['grenoble', 'Grenoble', 'east', 484, 400],
  ['lyon', 'Lyon', 'east', 447, 346],
  ['mulhouse', 'Mulhouse', 'east', 546, 236],
  ['saint-etienne', 'Saint-Étienne', 'east', 411, 394],
  ['aix-en-provence', 'Aix-en-Provence', 'southEast', 477, 469],
  ['marseille', 'Marseille', 'southEast', 458, 513],
  ['montpellier', 'Montpellier', 'southEast', 385, 495],
  ['nice', 'Nice', 'southEast', 546, 479],
  ['nimes', 'Nîmes', 'southEast', 422, 463],
  ['perpignan', 'Perpignan', 'southEast', 354, 561],
  ['toulon', 'Toulon', 'southEast', 510, 523],
  ['biarritz', 'Biarritz', 'southWest', 167, 501],
  ['bordeaux', 'Bordeaux', 'southWest', 205, 419],
  ['carcassonne', 'Carcassonne', 'southWest', 326, 520],
  ['la-rochelle', 'La Rochelle', 'southWest', 185, 334],
  ['lourdes', 'Lourdes', 'southWest', 229, 529],
  ['nantes', 'Nantes', 'southWest', 154, 274],
  ['toulouse', 'Toulouse', 'southWest', 286, 482],
];

/** Each link once; it works both ways. */
const LINK_COSTS: Record<string, Record<string, number>> = {
  amiens: { rouen: 6, lille: 7, calais: 8, 'paris-1': 9, reims: 11 },
  calais: { lille: 7, 'le-havre': 13 },
  lille: { reims: 9 },
  metz: { nancy: 3, strasbourg: 11, reims: 12 },
  nancy: { strasbourg: 10, mulhouse: 12, reims: 13, besancon: 14, dijon: 15, 'paris-2': 21 },
  reims: { 'paris-2': 9 },
  strasbourg: { mulhouse: 6 },
  angers: { 'le-mans': 5, nantes: 5, tours: 6, rennes: 7, 'la-rochelle': 12 },
  'saint-brieuc': { rennes: 7 },
  brest: { nantes: 19, 'saint-brieuc': 9 },
  caen: { 'le-havre': 5, rouen: 9, 'le-mans': 10, 'paris-3': 12, rennes: 12 },
  'le-havre': { rouen: 5 },
  'le-mans': { tours: 5, orleans: 8, rennes: 9, 'paris-3': 10 },
  rennes: { nantes: 7 },
  rouen: { 'paris-1': 9 },
  'clermont-ferrand': {
    'saint-etienne': 10,
    lyon: 11,
    limoges: 12,
    orleans: 18,
    dijon: 19,
    montpellier: 22,
    toulouse: 24,
  },
  limoges: { bordeaux: 13, 'la-rochelle': 13, tours: 13, orleans: 19, toulouse: 19 },
  orleans: { 'paris-3': 7, tours: 7, dijon: 18 },
  'paris-1': { 'paris-2': 0, 'paris-3': 0 },
  'paris-2': { 'paris-3': 0, dijon: 20 },
  tours: { 'la-rochelle': 13 },
  besancon: { dijon: 6, mulhouse: 8, lyon: 16, chamonix: 19 },
  chamonix: { grenoble: 12, lyon: 13 },
  dijon: { lyon: 13 },
  grenoble: { lyon: 7, 'saint-etienne': 10, 'aix-en-provence': 17, nimes: 18, nice: 19 },
  lyon: { 'saint-etienne': 6 },
  'saint-etienne': { nimes: 16, montpellier: 18 },
  'aix-en-provence': { marseille: 0, nice: 8, nimes: 8 },
  marseille: { toulon: 3 },
  montpellier: { nimes: 3, carcassonne: 9, perpignan: 11, toulouse: 14 },
  nice: { toulon: 7 },
  perpignan: { carcassonne: 6, lourdes: 20 },
  biarritz: { lourdes: 9, bordeaux: 12 },
  bordeaux: { 'la-rochelle': 13, lourdes: 14, toulouse: 14 },
  carcassonne: { toulouse: 6, lourdes: 15 },
  'la-rochelle': { nantes: 9 },
  lourdes: { toulouse: 10 },
};

export const CITIES: readonly City[] = CITY_ROWS.map(([key, name, region, x, y]) => ({
  key,
  name,
  region,
  x,
  y,
}));

export const LINKS: readonly Link[] = Object.entries(LINK_COSTS).flatMap(([from, costs]) =>
  Object.entries(costs).map(([to, cost]) => ({ from, to, cost })),
);

const BY_KEY = new Map(CITIES.map((city) => [city.key, city]));

/** Finds a city however a server spells its key: `le-mans`, `LE_MANS` or `Le Mans`. */
export function findCity(key: string): City | undefined {
  return (
    BY_KEY.get(key) ??
    BY_KEY.get(key.normalize('NFD').replace(/\p{M}/gu, '').replace(/[\s_]/g, '-').toLowerCase())
  );
}

export function cityName(key: string): string {
  return findCity(key)?.name ?? key;
}
