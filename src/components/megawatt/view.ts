import { findCity, type Region } from '../../catalogue/megawatt/france';
import { fuelKept } from '../../catalogue/megawatt/fuel';
import { type MegawattOffer, readOffers } from '../../catalogue/megawatt/moves';
import { describeFuel, stepName } from '../../catalogue/megawatt/words';
import { type OfKind, only } from '../../catalogue/moves';
import { isAllowed } from '../../protocol/action';
import {
  fuelsFrom,
  type MegawattAction,
  type MegawattPhase,
  type MegawattState,
} from '../../protocol/megawatt';
import type { PanelProps, ViewProps } from '../frame/game';
import { myPosition } from '../frame/players';
import { type Text } from './text';

export type MegawattViewProps = ViewProps<MegawattState>;
export type MegawattPanelProps = PanelProps<MegawattState, MegawattAction>;

/** The allowed offers of these kinds. */
export function allowed<Kind extends MegawattOffer['kind']>(
  phase: MegawattPhase,
  actions: readonly MegawattAction[],
  ...kinds: Kind[]
): OfKind<MegawattOffer, Kind>[] {
  return only(readOffers(phase, actions.filter(isAllowed)), ...kinds);
}

export function ageOf({ phase }: MegawattState): number | undefined {
  return [1, 2, 3].find((age) => String(age) === String(phase));
}

/** "Âge II · Tour 5", or as much of it as the state tells. */
export function eraOf(t: Text, state: MegawattState): string {
  const age = ageOf(state);
  return [age && stepName(t, age), state.board && t('era.round', { round: state.board.round })]
    .filter(Boolean)
    .join(' · ');
}

/** The price of a house in each city that the viewer can connect, cheapest first. */
export function cityPrices({ state, userId }: MegawattViewProps): { key: string; price: number }[] {
  return Object.entries(state.cities?.[userId] ?? {})
    .map(([key, { value }]) => ({ key, price: value }))
    .sort((a, b) => a.price - b.price || a.key.localeCompare(b.key));
}

const REGION_COLORS: Record<Region, string> = {
  northEast: '#C99A6B',
  northWest: '#B79BF2',
  centre: '#74B6F5',
  east: '#F2D45C',
  southEast: '#7FD38F',
  southWest: '#F58A7C',
};

export function cityColor(key: string): string {
  const region = findCity(key)?.region;
  return region ? REGION_COLORS[region] : '#C3CCDD';
}

export function incomeOf({ income }: MegawattState, housesPowered: number): number | undefined {
  return income?.[Math.min(housesPowered, income.length - 1)];
}

/** The fuel that would no longer fit without this plant, in words; empty when all of it would. */
export function fuelLostWith(t: Text, view: MegawattViewProps, plant: number): string {
  const me = myPosition(view);
  if (!me || !view.state.board) return '';
  const others = me.plants.filter((other) => other !== plant);
  const kept = fuelKept(others, me.fuel, view.state.board.fuelMarket);
  return describeFuel(
    t,
    fuelsFrom((fuel) => me.fuel[fuel] - kept[fuel]),
  );
}

/** The ages that the game can reach. */
export function agesOf({ board }: MegawattState): number[] {
  return board?.forBeginners ? [1] : [1, 2, 3];
}
