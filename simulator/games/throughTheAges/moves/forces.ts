/** The ways to defend and to colonise. Only those that hold nothing needless are offered. */
import { at, occurrences, range, sum } from '../../../../src/catalogue/lists';
import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import type { Move } from '../../../../src/catalogue/throughTheAges/moves';
import { armiesOf } from '../civilisation/armies';
import { type Estate, workersOn } from '../civilisation/estate';
import { ratingsOf } from '../civilisation/ratings';
import type { Player } from '../state';

export type Expedition = Omit<Move<'colonise'>, 'kind'>;

/** Every different handful of a sorted list, the empty one first. */
function handfuls(sorted: string[]): string[][] {
  return [...new Set(sorted)].reduce<string[][]>(
    (found, id) => {
      const counts = range(occurrences(sorted, id) + 1);
      return counts.flatMap((count) =>
        found.map((rest) => [...rest, ...Array<string>(count).fill(id)]),
      );
    },
    [[]],
  );
}

/** Each is sorted, the weakest card first. */
function bonusHandfuls({ militaryHand }: Player): string[][] {
  return handfuls(militaryHand.filter((card) => cardOf(card).kind === 'bonus').sort());
}

const worth = (cards: string[], use: 'defence' | 'colonisation'): number =>
  sum(cards.map((card) => cardOf(card, 'bonus')[use]));

export function defences(player: Player, gap: number): Move<'defend'>[] {
  const most = Math.min(player.granted.militaryActions, player.militaryHand.length);
  return bonusHandfuls(player)
    .filter((cards) => worth(cards.slice(1), 'defence') < gap)
    .map((cards) => ({
      kind: 'defend' as const,
      cards,
      discards: Math.max(0, gap - worth(cards, 'defence')),
    }))
    .filter(({ cards, discards }) => cards.length + discards <= most);
}

export function unitsOf(player: Player): string[] {
  return workersOn(player, ({ group }) => group === 'unit')
    .map(({ id }) => id)
    .sort();
}

/** The force of some units with the civilisation's own bonus, and no card. */
export function forceOf(
  estate: Estate,
  units: string[],
  bonus = ratingsOf(estate).colonisation,
): number {
  const staff = units.map((unit) => ({ technology: cardOf(unit, 'technology'), count: 1 }));
  return (
    bonus +
    sum(staff.map(({ technology }) => technology.output.strength ?? 0)) +
    armiesOf(estate, staff).bonus
  );
}

/** A unit is also a worker, which goes back to the bank. */
const WORKER_WORTH = 3;

function sacrificeOf({ units, cards, discards }: Expedition): number {
  return (
    sum(units.map((unit) => cardOf(unit, 'technology').cost + WORKER_WORTH)) +
    worth(cards, 'colonisation') +
    discards / 2
  );
}

/** Gives, for any bid, the expeditions that meet it, the cheapest first. */
export function expeditionsOf(estate: Estate): (bid: number) => Expedition[] {
  const { player, traits } = estate;
  const { colonisation } = ratingsOf(estate);
  const troops = handfuls(unitsOf(player)).slice(1);
  const forces = new Map(
    troops.map((units) => [units.join(), forceOf(estate, units, colonisation)]),
  );
  const bonuses = bonusHandfuls(player);
  const all = troops.flatMap((units) => {
    const base = forces.get(units.join()) ?? 0;
    const thinned = Math.max(
      ...units.map((_unit, index) => forces.get(units.toSpliced(index, 1).join()) ?? -Infinity),
    );
    return bonuses.flatMap((cards) => {
      const most = Math.min(traits.colonyDiscards ?? 0, player.militaryHand.length - cards.length);
      return range(most + 1).map((discards) => {
        const force = base + worth(cards, 'colonisation') + discards;
        const expedition = { force, units, cards, discards };
        const smallestPart = Math.min(
          base - thinned,
          cards.length > 0 ? worth([at(cards, 0)], 'colonisation') : Infinity,
          discards > 0 ? 1 : Infinity,
        );
        return { expedition, smallestPart, sacrifice: sacrificeOf(expedition) };
      });
    });
  });
  all.sort((a, b) => a.sacrifice - b.sacrifice);
  return (bid) =>
    all
      .filter(
        ({ expedition: { force }, smallestPart }) => force >= bid && force - smallestPart < bid,
      )
      .map(({ expedition }) => expedition);
}
