/** Which cards, milestones and awards a table's options put in play. */
import type { MapName } from '../../protocol/terraforming';
import { PROJECTS } from './cards';
import { CORPORATIONS } from './corporations';
import { type AwardId, type MilestoneId } from './figures';
import type { Options } from './options';
import { PRELUDES } from './preludes';
import { CORPORATE_ERA } from './projects/corporateEra';
import { PRELUDE_BOX } from './projects/preludeBox';
import { VENUS_NEXT } from './projects/venusNext';
import type { Card } from './vocabulary';

const idsOf = (cards: Card[]): string[] => cards.map(({ id }) => id);

/** These come from Colonies, and deal in Venus's floaters. */
const FLOATER_CARDS = ['nitrogen-from-titan', 'titan-shuttles', 'stormcraft'];

/** The cards that leave with each box. */
const BOXES = {
  corporateEra: [...idsOf(CORPORATE_ERA), 'saturn-systems', 'teractor'],
  prelude: [
    ...idsOf([...PRELUDE_BOX, ...PRELUDES]),
    ...['cheung-shing', 'point-luna', 'robinson-industries', 'valley-trust', 'vitor'],
  ],
  venus: [
    ...idsOf(VENUS_NEXT),
    ...['aphrodite', 'celestic', 'manutech', 'morning-star', 'viron'],
    ...FLOATER_CARDS,
  ],
};

/** The ids of the cards to shuffle, in the catalogue's order. */
export function cardsInPlay(
  options: Options,
): Record<'projects' | 'corporations' | 'preludes', string[]> {
  const boxes = Object.keys(BOXES) as (keyof typeof BOXES)[];
  const gone = new Set(boxes.flatMap((box) => (options[box] ? [] : BOXES[box])));
  const kept = (cards: Card[]): string[] => idsOf(cards).filter((id) => !gone.has(id));
  return { projects: kept(PROJECTS), corporations: kept(CORPORATIONS), preludes: kept(PRELUDES) };
}

export interface Goals {
  milestones: MilestoneId[];
  awards: AwardId[];
}

const MAP_GOALS: Record<MapName, Goals> = {
  tharsis: {
    milestones: ['TERRAFORMEUR', 'MAIRE', 'JARDINIER', 'CONSTRUCTEUR', 'PLANIFICATEUR'],
    awards: ['PROPRIETAIRE', 'BANQUIER', 'SCIENTIFIQUE', 'THERMALISTE', 'MINEUR'],
  },
  hellas: {
    milestones: ['DIVERSIFICATEUR', 'TACTICIEN', 'EXPLORATEUR', 'ENERGETICIEN', 'PIONNIER'],
    awards: ['CULTIVATEUR', 'MAGNAT', 'BARON_SPATIAL', 'EXCENTRIQUE', 'ENTREPRENEUR'],
  },
  elysium: {
    milestones: ['GENERALISTE', 'SPECIALISTE', 'ECOLOGISTE', 'NABAB', 'LEGENDE'],
    awards: ['CELEBRITE', 'INDUSTRIEL', 'COLON_DU_SUD', 'PROMOTEUR', 'BIENFAITEUR'],
  },
};

export function goalsInPlay({ map, venus }: Options): Goals {
  const { milestones, awards } = MAP_GOALS[map];
  return venus
    ? { milestones: [...milestones, 'AERONAUTE'], awards: [...awards, 'VENUPHILE'] }
    : { milestones, awards };
}
