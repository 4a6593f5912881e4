import { sum } from '../../../../src/catalogue/lists';
import { BLUE_TRACK, rowOf, YELLOW_TRACK } from '../../../../src/catalogue/throughTheAges/figures';
import type { Branch, ProductionStep } from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Estate } from './estate';
import { placeTokens, type Produce, stockOf, store, withdraw } from './stock';

export interface Harvest {
  food: number;
  resources: number;
  /** What corruption took, in resources and then in food. */
  corruption: number;
  /** The food that was missing. */
  famine: number;
}

/** A token for each worker, the highest levels first. Then a pact's part. */
function work(
  { player, staff, sources, traits }: Estate,
  produce: Produce,
  branch: Branch,
): number {
  const before = stockOf(player, produce);
  const labsWork = branch === 'mine' && traits.labsProduce;
  const working = staff
    .filter(
      ({ technology, count }) =>
        count > 0 &&
        (technology.branch === branch ||
          (labsWork && technology.branch === 'lab' && technology.level > 0)),
    )
    .sort(
      (a, b) =>
        b.technology.level - a.technology.level ||
        b.technology.branch.localeCompare(a.technology.branch),
    );
  const doubled =
    traits.doublesMine && working.find(({ technology }) => technology.branch === 'mine');
  for (const crew of working)
    placeTokens(player, crew.technology.id, crew.count + (crew === doubled ? 1 : 0));
  const traded = sum(sources.map(({ powers }) => powers.stats?.[produce] ?? 0));
  if (traded > 0) store(player, produce, traded);
  else if (stockOf(player, produce) > before) withdraw(player, produce, -traded);
  return stockOf(player, produce) - before;
}

/** Moves the player's blue tokens. The culture that a famine costs is the caller's to take. */
export function produce(estate: Estate, steps: readonly ProductionStep[]): Harvest {
  const { player } = estate;
  const harvest = { food: 0, resources: 0, corruption: 0, famine: 0 };
  if (steps.includes('corruption')) {
    const { corruption } = rowOf(BLUE_TRACK, player.blueBank);
    const paid = withdraw(player, 'resources', corruption);
    harvest.corruption = paid + withdraw(player, 'food', corruption - paid);
  }
  if (steps.includes('farms')) harvest.food = work(estate, 'food', 'farm');
  if (steps.includes('consumption')) {
    const { consumption } = rowOf(YELLOW_TRACK, player.yellowBank);
    harvest.famine = consumption - withdraw(player, 'food', consumption);
  }
  if (steps.includes('mines')) harvest.resources = work(estate, 'resources', 'mine');
  return harvest;
}
