import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import type { Tactic } from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Civilisation } from '../../../../src/protocol/throughTheAges';
import type { Estate, Staff } from './estate';

type Armies = Civilisation['armies'];
type Troops = Tactic['army'];

const NONE: Armies = { modern: 0, outdated: 0, bonus: 0 };
/** A unit this many levels below its tactic makes its army outdated. */
const OUTDATED_GAP = 2;

function muster(units: readonly Staff[], leastLevel: number): Troops & { air: number } {
  const troops = { infantry: 0, cavalry: 0, artillery: 0, air: 0 };
  for (const { technology, count } of units)
    if (technology.group === 'unit' && technology.level >= leastLevel)
      troops[technology.branch as keyof typeof troops] += count;
  return troops;
}

function setsOf(troops: Troops, army: Troops, infantryRides: boolean): number {
  const fit = (held: number, needed: number): number =>
    needed ? Math.floor(held / needed) : Infinity;
  const riders = infantryRides
    ? fit(troops.infantry + troops.cavalry, army.infantry + army.cavalry)
    : fit(troops.cavalry, army.cavalry);
  return Math.min(
    fit(troops.infantry, army.infantry),
    riders,
    fit(troops.artillery, army.artillery),
  );
}

/** The grouping of these units, by default all of the player's, that gives the highest bonus. */
export function armiesOf(
  { player, staff, traits }: Estate,
  units: readonly Staff[] = staff,
): Armies {
  if (player.tactic === undefined) return NONE;
  const { army, level, bonus, outdated: lowBonus = 0 } = cardOf(player.tactic, 'tactic');
  const rides = traits.infantryAsCavalry === true;
  const all = muster(units, 0);
  const recent = muster(units, level - OUTDATED_GAP + 1);
  let best = NONE;
  // With infantry on horseback, one modern army fewer can leave room for two outdated ones.
  for (let modern = setsOf(recent, army, rides); modern >= 0; modern--) {
    const cavalry = Math.min(recent.cavalry, modern * army.cavalry);
    const rest = {
      infantry: all.infantry - modern * (army.infantry + army.cavalry) + cavalry,
      cavalry: all.cavalry - cavalry,
      artillery: all.artillery - modern * army.artillery,
    };
    const outdated = setsOf(rest, army, rides);
    const doubled = Math.min(all.air, modern);
    const total =
      (modern + doubled) * bonus + (outdated + Math.min(all.air - doubled, outdated)) * lowBonus;
    if (total > best.bonus) best = { modern, outdated, bonus: total };
  }
  return best;
}
