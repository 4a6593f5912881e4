import { type God, RESOURCES } from '../../protocol/heliopolis';
import { enumerate, plural } from '../french';

/** Everything that can be gained. A CARD is drawn from the deck. */
export const GOODS = [...RESOURCES, 'FAITH', 'RUBY', 'CARD', 'POINTS'] as const;
export type Good = (typeof GOODS)[number];
export type Goods = Partial<Record<Good, number>>;

const WORDS: Record<Good, [one: string, many: string]> = {
  GOLD: ['or', 'or'],
  WOOD: ['bois', 'bois'],
  PAPYRUS: ['papyrus', 'papyrus'],
  FER: ['fer', 'fers'],
  BRONZE: ['bronze', 'bronzes'],
  FAITH: ['foi', 'foi'],
  RUBY: ['rubis', 'rubis'],
  CARD: ['carte', 'cartes'],
  POINTS: ['point', 'points'],
};

export const GOD_NAMES: Record<God, string> = {
  anubis: 'Anubis',
  bastet: 'Bastet',
  horus: 'Horus',
  apophis: 'Apophis',
};

export function isGood(name: string | undefined): name is Good {
  return name !== undefined && Object.hasOwn(WORDS, name);
}

export function goodName(good: Good): string {
  return WORDS[good][0];
}

/** The goods of which there is some, in the usual order. */
export function listGoods(goods: Goods): [Good, number][] {
  return GOODS.filter((good) => goods[good]).map((good) => [good, goods[good] ?? 0]);
}

/** "2 bois et 1 fer". */
export function describeGoods(goods: Goods): string {
  const items = listGoods(goods).map(([good, count]) => plural(count, ...WORDS[good]));
  return enumerate(items) || 'rien';
}
