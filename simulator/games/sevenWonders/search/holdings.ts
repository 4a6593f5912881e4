import { AGE_CARDS } from '../../../../src/catalogue/sevenWonders/buildings';
import { cardOf, CARDS } from '../../../../src/catalogue/sevenWonders/cards';
import { faceOf } from '../../../../src/catalogue/sevenWonders/city';
import {
  type Countable,
  type Effect,
  RESOURCES,
  SYMBOLS,
} from '../../../../src/catalogue/sevenWonders/effects';
import type { City } from '../../../../src/protocol/sevenWonders';

/** A city added up once, so that each card of a hand is judged without going through it again. */
export interface Holdings {
  counts: Record<Countable, number>;
  shields: number;
  /** In the order of `SYMBOLS`. */
  symbols: number[];
  wilds: number;
  /** In the order of `RESOURCES`: all that it makes, and what its neighbours may buy. */
  made: number[];
  sold: number[];
  /** The effects that none of the figures above sums up. */
  others: Effect[];
}

/** For each card, the age of each card that it makes free. */
const CHAINED_AGES = new Map(
  CARDS.map(({ id }) => [
    id,
    AGE_CARDS.flatMap((cards, index) =>
      cards.filter(({ freeWith }) => freeWith.includes(id)).map(() => index + 1),
    ),
  ]),
);

export function chainsAfter(id: string, age: number): number {
  let chains = 0;
  for (const chained of CHAINED_AGES.get(id) ?? []) if (chained > age) chains += 1;
  return chains;
}

export function addUnits(units: number[], makes: Effect['makes'] = [], flexibility: number): void {
  for (const options of makes) {
    const share = options.length === 1 ? 1 : options.length ** -flexibility;
    for (const option of options) {
      const index = RESOURCES.indexOf(option);
      units[index] = (units[index] ?? 0) + share;
    }
  }
}

export function addSymbol(symbols: number[], science: (typeof SYMBOLS)[number]): void {
  const index = SYMBOLS.indexOf(science);
  symbols[index] = (symbols[index] ?? 0) + 1;
}

function add(holdings: Holdings, effect: Effect, isForSale: boolean, flexibility: number): void {
  const { makes, shields, science } = effect;
  if (makes) {
    addUnits(holdings.made, makes, flexibility);
    if (isForSale) addUnits(holdings.sold, makes, flexibility);
  } else if (shields) holdings.shields += shields;
  else if (science === 'wild') holdings.wilds += 1;
  else if (science) addSymbol(holdings.symbols, science);
  else holdings.others.push(effect);
}

export function holdingsOf(city: City, flexibility: number): Holdings {
  const victory = city.tokens.filter((token) => token > 0).length;
  const holdings: Holdings = {
    // prettier-ignore
    counts: {
      brown: 0, grey: 0, blue: 0, yellow: 0, red: 0, green: 0, purple: 0, black: 0,
      leader: city.leaders.length, stage: city.stages, purse: Math.floor(city.coins / 3),
      victory, defeat: city.tokens.length - victory,
    },
    shields: 0,
    symbols: [0, 0, 0],
    wilds: 0,
    made: [0, 0, 0, 0, 0, 0, 0],
    sold: [0, 0, 0, 0, 0, 0, 0],
    others: [],
  };
  const face = faceOf(city);
  add(holdings, face.effect, true, flexibility);
  face.stages.forEach(({ effect }, stage) => {
    if (stage < city.stages) add(holdings, effect, false, flexibility);
  });
  for (const id of city.cards) {
    const { color, effect } = cardOf(id);
    holdings.counts[color] += 1;
    add(holdings, effect, color !== 'yellow', flexibility);
  }
  for (const id of city.leaders) add(holdings, cardOf(id).effect, false, flexibility);
  return holdings;
}
