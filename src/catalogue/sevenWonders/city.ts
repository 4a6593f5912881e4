import type { City } from '../../protocol/sevenWonders';
import { at, sum } from '../lists';
import { cardOf } from './cards';
import type { Countable, Effect, Power, Side } from './effects';
import { type Stage, type WonderFace, wonderOf } from './wonders';

/** A city between its two neighbours. */
export interface Place<C extends City = City> extends Record<Side, C> {
  city: C;
}

export function seatBeside(seats: number, seat: number, side: Side): number {
  return (seat + (side === 'left' ? 1 : seats - 1)) % seats;
}

export function placeOf<C extends City>(cities: readonly C[], seat: number): Place<C> {
  return {
    city: at(cities, seat),
    left: at(cities, seatBeside(cities.length, seat, 'left')),
    right: at(cities, seatBeside(cities.length, seat, 'right')),
  };
}

/** Where hands go after each pick. Age 0 is the leader draft. */
export function passingSide(age: number): Side {
  return age % 2 === 1 ? 'left' : 'right';
}

export function faceOf({ wonder, face = 'A' }: City): WonderFace {
  return wonderOf(wonder)[face];
}

export function nextStageOf(city: City): Stage | undefined {
  return faceOf(city).stages[city.stages];
}

export function builtStagesOf(city: City): Stage[] {
  return faceOf(city).stages.slice(0, city.stages);
}

export function effectsOf(city: City): Effect[] {
  const effects = [faceOf(city).effect];
  for (const stage of builtStagesOf(city)) effects.push(stage.effect);
  for (const id of city.cards) effects.push(cardOf(id).effect);
  for (const id of city.leaders) effects.push(cardOf(id).effect);
  return effects;
}

export function hasPower(city: City, power: Power): boolean {
  return effectsOf(city).some((effect) => effect.power === power);
}

/** Where an effect comes from. */
export type Origin = { wonder: string } | { card: string };

/** A city's wonder, cards and leaders that have a matching effect. */
export function originsOf(city: City, matches: (effect: Effect) => boolean): Origin[] {
  const ofWonder = [faceOf(city), ...builtStagesOf(city)].some(({ effect }) => matches(effect));
  const cards = [...city.cards, ...city.leaders].filter((id) => matches(cardOf(id).effect));
  return [...(ofWonder ? [{ wonder: city.wonder }] : []), ...cards.map((card) => ({ card }))];
}

/** What a city pays for a leader, after its own powers and its neighbours'. */
export function leaderPrice({ city, left, right }: Place, id: string): number {
  if (hasPower(city, 'freeLeaders')) return 0;
  const [own, ...beside] = [city, left, right].map(
    (other) => faceOf(other).effect.power === 'cheapLeaders',
  );
  return Math.max(0, cardOf(id).price - (own ? 2 : Number(beside.includes(true))));
}

export function shieldsOf(city: City): number {
  return sum(effectsOf(city).map((effect) => effect.shields ?? 0));
}

/** What neighbours may buy: the board's resource, and what brown and grey cards make. */
export function goodsForSale(city: City): NonNullable<Effect['makes']> {
  const units = [...(faceOf(city).effect.makes ?? [])];
  for (const id of city.cards) {
    const { color, effect } = cardOf(id);
    if (color !== 'yellow' && effect.makes) units.push(...effect.makes);
  }
  return units;
}

export function countIn(city: City, thing: Countable): number {
  switch (thing) {
    case 'stage':
      return city.stages;
    case 'leader':
      return city.leaders.length;
    case 'victory':
      return city.tokens.filter((token) => token > 0).length;
    case 'defeat':
      return city.tokens.filter((token) => token < 0).length;
    case 'purse':
      return Math.floor(city.coins / 3);
    default:
      return city.cards.filter((id) => cardOf(id).color === thing).length;
  }
}

function countFor({ city, left, right }: Place, { each, of }: NonNullable<Effect['per']>): number {
  const cities = { own: [city], neighbours: [left, right], all: [city, left, right] }[of];
  return sum(cities.map((counted) => sum(each.map((thing) => countIn(counted, thing)))));
}

/** What an effect pays when it is built. */
export function coinsFrom(place: Place, { coins = 0, per }: Effect): number {
  return coins + (per?.coins ? per.coins * countFor(place, per) : 0);
}

/** What an effect scores, science aside. */
export function pointsFrom(place: Place, { points = 0, per, perSet }: Effect): number {
  if (per?.points) return points + per.points * countFor(place, per);
  if (!perSet) return points;
  const sets = Math.min(...perSet.colors.map((color) => countIn(place.city, color)));
  return points + perSet.points * sets;
}
