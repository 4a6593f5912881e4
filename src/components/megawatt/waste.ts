import { waysToRun } from '../../catalogue/megawatt/fuel';
import { type Fuels, fuelsFrom, type MegawattPlayer } from '../../protocol/megawatt';

/** The part of a basket that no plant could burn this round, there being too little of it to run one. */
export function unburnable({ plants, fuel }: MegawattPlayer, basket: Fuels): Fuels {
  const stock = fuelsFrom((name) => fuel[name] + basket[name]);
  const runs = waysToRun(plants, stock).flatMap((way) => Object.values(way));
  return fuelsFrom((name) => (runs.some(({ resources }) => resources?.[name]) ? 0 : basket[name]));
}
