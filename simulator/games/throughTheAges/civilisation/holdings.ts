import { sum } from '../../../../src/catalogue/lists';
import { cardOf, levelOf } from '../../../../src/catalogue/throughTheAges/cards';
import type {
  Branch,
  CardKind,
  Group,
  Holding,
  Technology,
} from '../../../../src/catalogue/throughTheAges/vocabulary';
import type { Estate, Source } from './estate';

type Sorts = readonly (Branch | Group)[];
type Measure = (technology: Technology) => number;

const isAmong = ({ branch, group }: Technology, sorts: Sorts): boolean =>
  sorts.includes(branch) || sorts.includes(group);

/** The sum of a measure over the workers of some sorts. By default, how many they are. */
export function tally({ staff }: Estate, sorts: Sorts, measure?: Measure): number {
  let total = 0;
  for (const { technology, count } of staff)
    if (count > 0 && isAmong(technology, sorts)) total += count * (measure?.(technology) ?? 1);
  return total;
}

function staffed({ staff }: Estate, sorts: Sorts): Technology[] {
  return staff
    .filter(({ technology, count }) => count > 0 && isAmong(technology, sorts))
    .map(({ technology }) => technology);
}

export function best(estate: Estate, sorts: Sorts, measure: Measure): number {
  return Math.max(0, ...staffed(estate, sorts).map(measure));
}

const kinds = (estate: Estate, sorts: Sorts): number =>
  new Set(staffed(estate, sorts).map(({ branch }) => branch)).size;
const level: Measure = (technology) => technology.level;

export function buildingFaces(estate: Estate, sorts: Sorts): number {
  const spread = estate.traits.spreadsJoy ? 1 : 0;
  return tally(estate, sorts, ({ output: { happiness } }) => (happiness ? happiness + spread : 0));
}

export function facesOf({ traits }: Estate, { powers }: Source): number {
  const faces = powers.stats?.happiness ?? 0;
  return faces > 0 && traits.spreadsJoy && !powers.traits?.spreadsJoy ? faces + 1 : faces;
}

/** Unhappy faces do not count against them. */
function happyFaces(estate: Estate, kind: CardKind): number {
  return sum(
    estate.sources.map((source) =>
      source.kind === kind ? Math.max(0, facesOf(estate, source)) : 0,
    ),
  );
}

const levelsOf = (cards: string[]): number[] => cards.map(levelOf);
const institutions = ({ player }: Estate): string[] => [player.government, ...player.specials];
const technologies = (estate: Estate): string[] => [
  ...institutions(estate),
  ...Object.keys(estate.player.workers),
];

const OLDEST_WONDER_RENOWN = 5;

export const HOLDINGS: Record<Holding, (estate: Estate, source?: Source) => number> = {
  units: (estate) => tally(estate, ['unit']),
  unitKinds: (estate) => kinds(estate, ['unit']),
  infantryAndArtillery: (estate) => tally(estate, ['infantry', 'artillery']),
  farmsAndMines: (estate) => tally(estate, ['production']),
  urbanBuildingsAndUnits: (estate) => tally(estate, ['urban', 'unit']),
  labs: (estate) => tally(estate, ['lab']),
  labLevels: (estate) => tally(estate, ['lab'], level),
  bestLabLevel: (estate) => best(estate, ['lab', 'library'], level),
  theaters: (estate) => tally(estate, ['theater']),
  bestTheaterCulture: (estate) => best(estate, ['theater'], ({ output }) => output.culture ?? 0),
  libraryTheaterPairs: (estate) => Math.min(tally(estate, ['library']), tally(estate, ['theater'])),
  templeAndGovernmentFaces: (estate) =>
    buildingFaces(estate, ['temple']) + happyFaces(estate, 'government'),
  templeTheaterAndWonderFaces: (estate) =>
    buildingFaces(estate, ['temple', 'theater']) + happyFaces(estate, 'wonder'),
  colonies: ({ player }) => player.colonies.length,
  coloniesAndOne: ({ player }) => player.colonies.length && player.colonies.length + 1,
  urbanLevels: (estate) => tally(estate, ['urban'], level),
  unitAndArenaLevels: (estate) => tally(estate, ['unit', 'arena'], level),
  technologyLevels: (estate) => sum(levelsOf(technologies(estate))),
  governmentAndSpecialLevels: (estate) => sum(levelsOf(institutions(estate))),
  topTechnologies: (estate) => levelsOf(technologies(estate)).filter((age) => age === 3).length,
  variety: (estate) => kinds(estate, ['unit', 'urban']) + estate.player.specials.length,
  wonderRenown: ({ player }) =>
    sum(player.wonders.map(({ card }) => OLDEST_WONDER_RENOWN - cardOf(card).level)),
  partnerWonders: (_estate, source) => source?.partner?.wonders.length ?? 0,
};
