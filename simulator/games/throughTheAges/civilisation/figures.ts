import { cardOf } from '../../../../src/catalogue/throughTheAges/cards';
import { rowOf, YELLOW_TRACK } from '../../../../src/catalogue/throughTheAges/figures';
import type { Figures } from '../../../../src/protocol/throughTheAges';
import type { Estate } from './estate';
import { held } from './goods';
import { type Harvest, produce } from './production';
import { discontentOf, populationCost, ratingsOf, uprisingOf } from './ratings';

/** What the end of the turn would cost, worked out on a copy of the tokens. */
function perilsOf(estate: Estate): Harvest {
  const player = { ...estate.player, stock: { ...estate.player.stock } };
  return produce({ ...estate, player }, ['corruption', 'farms', 'consumption']);
}

export function figuresOf(estate: Estate): Figures {
  const { player } = estate;
  const { pools } = player;
  const ratings = ratingsOf(estate);
  const track = rowOf(YELLOW_TRACK, player.yellowBank);
  const uprising = uprisingOf(estate, ratings);
  const perils = uprising > 0 ? undefined : perilsOf(estate);
  return {
    culture: player.culture,
    science: player.science,
    food: held(player, 'food'),
    resources: held(player, 'resources'),
    cultureRate: ratings.culture,
    scienceRate: ratings.science,
    foodRate: ratings.food,
    resourceRate: ratings.resources,
    consumption: track.consumption,
    strength: ratings.strength,
    colonisation: ratings.colonisation,
    happiness: ratings.happiness,
    happinessNeeded: track.happiness,
    discontent: discontentOf(estate, ratings),
    idleWorkers: player.idleWorkers,
    yellowBank: player.yellowBank,
    blueBank: player.blueBank,
    populationCost: populationCost(estate),
    civilActions: held(player, 'civilActions'),
    militaryActions: held(player, 'militaryActions'),
    civilTotal: ratings.civilActions,
    militaryTotal: ratings.militaryActions,
    civilHandLimit: ratings.civilActions + ratings.handLimits,
    militaryHandLimit: ratings.militaryActions + ratings.handLimits,
    urbanLimit: cardOf(player.government, 'government').urbanLimit,
    unitResources: pools.unitResources ?? 0,
    unitScience: pools.unitScience ?? 0,
    resourceCredit: pools.resourceCredit ?? 0,
    foodCredit: pools.foodCredit ?? 0,
    corruption: perils?.corruption ?? 0,
    famine: perils?.famine ?? 0,
    uprising,
  };
}
