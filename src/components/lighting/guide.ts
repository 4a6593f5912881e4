import type { ComponentType } from 'react';
import type { Action } from '../../protocol/action';
import type { GameState } from '../../protocol/state';

/** A control to press, by a word of its `data-control`, and how many times if more than once. */
export type Press = string | { control: string; times: number };

/** A move of the viewer's. */
interface Planned<S, A> {
  state: S;
  userId: string;
  /** An offer, with its inputs filled in. */
  action: A;
}

/** A move to make, and how far the player has got. */
export interface Aim<S extends GameState = GameState, A extends Action = Action> extends Planned<
  S,
  A
> {
  /** The viewer's offers. */
  actions: A[];

  /** Reads the decision's selection, as `useDraft` would. */
  draft: <T>(name: string, initial: T) => T;
  /** Whether the screen is the wide table. */
  isWide: boolean;
}

/** How a game's moves are made on its screens. */
export interface Guide<S extends GameState = GameState, A extends Action = Action> {
  readMove: (phase: string, action: A) => { kind: string };
  /** What to press next: the first of these that is on the screen, enabled and not yet open. */
  nextPresses: (aim: Aim<S, A>) => Press[];
  /** The draft that turns a carousel to the move's card. It is set once, as the light comes on. */
  turning?: (aim: Aim<S, A>) => [name: string, value: unknown] | undefined;
  /** The move in one line of plain text. */
  Summary: ComponentType<Planned<S, A>>;
}

/** The control that asks for an offer's confirmation. */
export const sending = ({ offerId }: Action): string => offerId ?? '';

/** The control that selects an offer. */
export const picking = (action: Action): string => `pick:${sending(action)}`;

/** The button of a stepper that leads from one value to another. None once it is there. */
export function stepping(name: string, from: number, to: number): Press[] {
  if (from === to) return [];
  return [{ control: `${to > from ? 'plus' : 'minus'}:${name}`, times: Math.abs(to - from) }];
}

/** Steppers that share a limit: what is too much goes back first, which makes room for the rest. */
export function steppingAll<Name extends string>(
  names: readonly Name[],
  from: Partial<Record<Name, number>>,
  to: Partial<Record<Name, number>>,
): Press[] {
  const gap = (name: Name): number => (to[name] ?? 0) - (from[name] ?? 0);
  const name = names.find((other) => gap(other) < 0) ?? names.find(gap);
  return name === undefined ? [] : stepping(name, 0, gap(name));
}

/** The next item to untick, or else to tick. */
export function nextToggle<T>(ticked: readonly T[], wanted: readonly T[]): T | undefined {
  return (
    ticked.find((item) => !wanted.includes(item)) ?? wanted.find((item) => !ticked.includes(item))
  );
}

/** The places of some cards in a hand. Any copy will do, so those that are ticked already are kept. */
export function copiesOf<T>(
  cards: readonly T[],
  hand: readonly T[],
  ticked: readonly number[],
): number[] {
  const places: number[] = [];
  for (const card of cards) {
    const copy = [...ticked, ...hand.keys()].find(
      (index) => hand[index] === card && !places.includes(index),
    );
    if (copy !== undefined) places.push(copy);
  }
  return places;
}

/** The start of a shortest way between two selections, where one control may also move others. */
export function firstOnTheWay<T>(
  from: T,
  isGoal: (selection: T) => boolean,
  exits: (selection: T) => [control: string, reached: T | undefined][],
): Press[] {
  const ways = new Map<T, string[]>([[from, []]]);
  for (const [selection, way] of ways) {
    if (isGoal(selection)) {
      const [control] = way;
      const times = [...way, undefined].findIndex((other) => other !== control);
      return control === undefined ? [] : [{ control, times }];
    }
    for (const [control, reached] of exits(selection))
      if (reached !== undefined && !ways.has(reached)) ways.set(reached, [...way, control]);
  }
  return [];
}
