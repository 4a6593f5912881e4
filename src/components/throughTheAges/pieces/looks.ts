import { gameIcon } from '../../../catalogue/gameIcon';
import type { Stat } from '../../../catalogue/throughTheAges/vocabulary';
import type { Figure, Good } from '../../../protocol/throughTheAges';

/** Whatever has an icon. */
export type Marked = Good | Stat | Figure;

export interface Look {
  color: string;
  icon: string;
  round?: boolean;
}

const CULTURE = { color: '#D9B8FF', icon: gameIcon('lyre') };
const SCIENCE = { color: '#9FD3FF', icon: gameIcon('light-bulb') };
const FOOD = { color: '#BFDC8A', icon: gameIcon('wheat') };
const RESOURCES = { color: '#D9B48F', icon: gameIcon('stone-block') };
const CIVIL = { color: '#FFFFFF', icon: gameIcon('greek-temple'), round: true };
const MILITARY = { color: '#FF8A7A', icon: gameIcon('spartan-helmet'), round: true };
const WORKER = { color: '#FFD34E', icon: gameIcon('meeple'), round: true };
const YELLOW = { color: '#FFD34E', icon: gameIcon('token') };
const BLUE = { color: '#7FB0FF', icon: gameIcon('swap-bag') };
const HAPPY = { color: '#FFE9A0', icon: gameIcon('sun'), round: true };
const HAND = { color: '#FBF1DC', icon: gameIcon('poker-hand') };
const MILITARY_CARDS = { color: MILITARY.color, icon: gameIcon('card-draw') };
const ALARM = '#FFB066';

export const LOOKS: Record<Marked, Look> = {
  culture: CULTURE,
  cultureRate: CULTURE,
  science: SCIENCE,
  scienceRate: SCIENCE,
  unitScience: { ...SCIENCE, color: MILITARY.color },
  food: FOOD,
  foodRate: FOOD,
  foodCredit: FOOD,
  resources: RESOURCES,
  resourceRate: RESOURCES,
  resourceCredit: RESOURCES,
  unitResources: { ...RESOURCES, color: MILITARY.color },
  civilActions: CIVIL,
  civilTotal: CIVIL,
  militaryActions: MILITARY,
  militaryTotal: MILITARY,
  population: WORKER,
  idleWorkers: WORKER,
  populationCost: { ...WORKER, color: FOOD.color },
  yellowTokens: YELLOW,
  yellowBank: YELLOW,
  blueTokens: BLUE,
  blueBank: BLUE,
  happiness: HAPPY,
  happinessNeeded: HAPPY,
  handLimits: HAND,
  civilHandLimit: HAND,
  militaryHandLimit: { ...HAND, color: MILITARY.color },
  militaryCards: MILITARY_CARDS,
  strength: { color: '#FF9D8F', icon: gameIcon('crossed-swords') },
  colonisation: { color: '#6FDDCC', icon: gameIcon('caravel') },
  urbanLimit: { color: '#C3CCDD', icon: gameIcon('modern-city') },
  consumption: { color: FOOD.color, icon: gameIcon('knife-fork') },
  discontent: { color: ALARM, icon: gameIcon('fist'), round: true },
  corruption: { color: ALARM, icon: gameIcon('pay-money') },
  famine: { color: ALARM, icon: gameIcon('stomach') },
  uprising: { color: ALARM, icon: gameIcon('uprising') },
};

export const REVOLUTION: Look = { color: '#FFB877', icon: gameIcon('flying-flag'), round: true };
