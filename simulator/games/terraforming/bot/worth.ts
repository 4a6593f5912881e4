/** Rough values in M€, by which the bot compares its options. */
import { sum } from '../../../../src/catalogue/lists';
import { POLE_COST, SCALES } from '../../../../src/catalogue/terraforming/figures';
import { cellOf, isCity } from '../../../../src/catalogue/terraforming/maps';
import { place } from '../../../../src/catalogue/terraforming/notation';
import {
  type Amount,
  type Amounts,
  type Card,
  type Effect,
  entriesOf,
  type Parameter,
} from '../../../../src/catalogue/terraforming/vocabulary';
import type { Goods, TerraformingBoard } from '../../../../src/protocol/terraforming';

export interface Outlook {
  board: TerraformingBoard;
  /** How many productions are likely to come. */
  horizon: number;
  /** A victory point. */
  point: number;
  /** One of each resource. */
  units: Goods;
  /** A step of each parameter that is not at its maximum. */
  steps: Record<Parameter, number>;
  /** A city, its neighbours aside. */
  city: number;
  /** An effect that is not looked into. */
  other: number;
}

const POINT = 5;
const UNIT = { money: 1, steel: 1.6, titanium: 2.4, plant: 2, energy: 1.3, heat: 1.1 };
const USUAL_COUNT = 2.5;

export function outlookOf(board: TerraformingBoard): Outlook {
  const { temperature, oxygen, oceans } = board.parameters;
  const stepsLeft =
    (SCALES.temperature.max - temperature) / 2 +
    SCALES.oxygen.max -
    oxygen +
    SCALES.oceans.max -
    oceans;
  const horizon = Math.min(8, stepsLeft / (board.players.length + 2));
  const step = POINT + horizon + 1;
  const steps = { temperature: step, oxygen: step, oceans: step, venus: step };
  return { board, horizon, point: POINT, units: UNIT, steps, city: 12, other: 5 };
}

const sizeOf = (amount: Amount): number =>
  typeof amount === 'number' ? amount : (USUAL_COUNT * amount.each) / amount.every;
const goodsWorth = ({ units }: Outlook, goods: Amounts): number =>
  sum(entriesOf(goods).map(([resource, amount]) => units[resource] * sizeOf(amount)));

function stepWorth({ board, steps }: Outlook, parameter: Parameter): number {
  return board.parameters[parameter] < SCALES[parameter].max ? steps[parameter] : 0;
}

function effectWorth(outlook: Outlook, effect: Effect): number {
  switch (effect.kind) {
    case 'production':
      return goodsWorth(outlook, effect.change) * outlook.horizon;
    case 'gain':
      return goodsWorth(outlook, effect.goods);
    case 'pay':
      return -outlook.units[effect.resource] * effect.count * 0.8;
    case 'raise':
      return (
        sizeOf(effect.steps) *
        (effect.track === 'rating'
          ? outlook.point + outlook.horizon
          : stepWorth(outlook, effect.track))
      );
    case 'place':
      if (effect.tile === 'OCEAN') return stepWorth(outlook, 'oceans') * 1.3;
      return effect.tile === 'FOREST'
        ? outlook.point + 4 + stepWorth(outlook, 'oxygen')
        : isCity({ type: effect.tile })
          ? outlook.city
          : 3;
    case 'addHere':
    case 'addToCard':
    case 'draw':
      return 2.5 * sizeOf(effect.count);
    case 'payHere':
      return -2.5 * effect.count;
    case 'either':
      return Math.max(...effect.branches.map((branch) => effectsWorth(outlook, branch)));
    case 'ifTags':
      return effectWorth(outlook, effect.otherwise);
    case 'afterRatingGain':
    case 'discard':
    case 'payFloater':
      return 0;
    default:
      return outlook.other;
  }
}

export function effectsWorth(outlook: Outlook, effects: Effect[] = []): number {
  return sum(effects.map((effect) => effectWorth(outlook, effect)));
}

/** What a card brings once played, its price aside. */
export function cardWorth(outlook: Outlook, card: Card): number {
  const lasting =
    Math.max(0, effectsWorth(outlook, card.action)) * 0.7 +
    (card.triggers ? 2 : 0) +
    (card.always ? 2 : 0);
  return (
    effectsWorth(outlook, card.effects) +
    lasting * (outlook.horizon + 1) +
    outlook.point * sizeOf(card.points ?? 0) +
    card.tags.length
  );
}

/** Whether a card's requirement on the parameters is met, or will be soon. */
export function isWithinReach({ board }: Outlook, { requires = {} }: Card): boolean {
  return (
    entriesOf(requires.max).every(([parameter, value]) => board.parameters[parameter] <= value) &&
    entriesOf(requires.min).every(
      ([parameter, value]) => value - board.parameters[parameter] <= 6 * SCALES[parameter].step,
    ) &&
    sum(Object.values(requires.tags ?? {})) <= 3
  );
}

export function cellWorth(
  outlook: Outlook,
  userId: string,
  cellId: string,
  type: string | undefined,
): number {
  const { board } = outlook;
  const { terrain, bonus, neighbours } = cellOf(board.map, cellId);
  const pole = terrain === 'pole' ? effectWorth(outlook, place('OCEAN')) - POLE_COST : 0;
  const around = neighbours.map((id) => {
    const tile = board.tiles[id];
    if (!tile) return type && isCity({ type }) ? 1 : 0;
    if (tile.type === 'OCEAN') return 2;
    if (type === 'FOREST' && isCity(tile)) return tile.owner === userId ? POINT : -POINT / 2;
    return type && isCity({ type }) && tile.type === 'FOREST' ? POINT : 0;
  });
  return 2 * bonus.length + sum(around) + pole;
}
