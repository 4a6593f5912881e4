import type { Move, MoveKind } from '../../../../src/catalogue/throughTheAges/moves';
import { say } from '../../../../src/catalogue/throughTheAges/phrases';
import type { Phrase } from '../../../../src/protocol/phrase';
import type { Goods } from '../../../../src/protocol/throughTheAges';
import { held, type Plain } from '../civilisation/goods';
import type { Player } from '../state';

/** An offer before it is worded and forecast. A search deals in these. */
export interface Option<Kind extends MoveKind = MoveKind> {
  move: Move<Kind>;
  price?: Goods;
  /** Why it cannot be chosen. */
  reason?: Phrase;
  /** Where the move alone does not say what it means. */
  name?: Phrase;
  /** A discard's input. */
  cardIds?: string[];
}

/** The moves of the action phase, but for its end. */
export type ActionMove =
  | 'take'
  | 'grow'
  | 'build'
  | 'enlist'
  | 'upgrade'
  | 'destroy'
  | 'develop'
  | 'revolt'
  | 'lead'
  | 'stage'
  | 'playCard'
  | 'use'
  | 'playTactic'
  | 'copyTactic';
export type ActionOption = Option<ActionMove>;

export const isOpen = ({ reason }: Option): boolean => reason === undefined;

export const passing = (name: Phrase): Option<'pass'> => ({ move: { kind: 'pass' }, name });

export const choosing = (name: Phrase, fields: Partial<Move<'choose'>> = {}): Option<'choose'> => ({
  move: { kind: 'choose', cards: [], ...fields },
  name,
});

const COSTS = ['civilActions', 'militaryActions', 'science', 'food', 'resources'] as const;
type Pools = Partial<Record<(typeof COSTS)[number], readonly Plain[]>>;
const POOLS: Pools = { food: ['foodCredit'], resources: ['resourceCredit'] };
const UNIT_POOLS: Pools = {
  ...POOLS,
  science: ['unitScience'],
  resources: ['unitResources', 'resourceCredit'],
};

interface Terms {
  /** What forbids the move, whatever the player can pay. */
  obstacle?: Phrase | false;
  isForUnits?: boolean;
}

/** A move at its price, which draws on the turn's pools first. A cost under 0 is nothing. */
export function billed<Kind extends MoveKind>(
  player: Player,
  move: Move<Kind>,
  cost: Goods = {},
  { obstacle, isForUnits }: Terms = {},
): Option<Kind> {
  const price: Goods = {};
  let missing: Goods | undefined;
  for (const good of COSTS) {
    let owed = cost[good] ?? 0;
    if (owed <= 0) continue;
    for (const pool of (isForUnits ? UNIT_POOLS : POOLS)[good] ?? []) {
      const drawn = Math.min(owed, held(player, pool));
      if (drawn > 0) price[pool] = drawn;
      owed -= drawn;
    }
    if (owed > 0) price[good] = owed;
    const short = owed - held(player, good);
    if (short > 0) (missing ??= {})[good] = short;
  }
  const reason = obstacle || (missing && say('reason.short', { goods: missing }));
  return reason ? { move, price, reason } : { move, price };
}
